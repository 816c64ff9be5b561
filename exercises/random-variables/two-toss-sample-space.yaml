title: The outcomes of two tosses
source: Lecture 5, slide 3
given: {tosses: 2}
prompt: |
  An experiment consists of tossing a fair coin {{ tosses }} times. Write H for a head and T for a tail,
  in the order in which they fall.
questions:
  outcomes:
    prompt: Which of the options make up the experiment's sample space?
    kind: choice
    variable: toss_outcomes
    options: &strings [H, T, HH, HT, TH, TT, HHT, HTH]
    reference: sample_spaces.sequences
    mistakes:
      - answer: [HH, HT, TT]
        tag: order-ignored
        hint: A head and then a tail is not the same outcome as a tail and then a head.
      - given: {tosses: 1}
        tag: one-toss
        hint: Those are the results of one toss. An outcome describes the whole experiment.
  first_is_head:
    prompt: Which outcomes make up the event "the first toss is a head"?
    kind: choice
    options: *strings
    reference: sample_spaces.starting_with_head
    mistakes:
      - answer: [HH, HT, TH]
        tag: any-head
        hint: That is the event "at least one head". Only the first toss matters here.
  p:
    prompt: What is the probability of that event?
    kind: probability
    variable: p_first_head
    reference: sample_spaces.p_first_head
solution: |
  An outcome records everything that happened, so the sample space is {{ outcomes | join(", ") }}. An event
  is a set of outcomes, here {{ first_is_head | join(" and ") }}. The coin is fair, so the outcomes are
  equally likely, and the event's probability is its share of them:
  {{ first_is_head | length }} out of {{ outcomes | length }}, or {{ p }}.
