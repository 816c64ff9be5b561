title: Conditioning by counting
source: Lecture 5, slides 5-6
given:
  outcomes: [HH, HT, TH, TT]
  a: [HH]
  b: [HH, HT, TH]
prompt: |
  An experiment has finitely many outcomes, all equally likely. You learn that the event $B$ has
  happened, and want the probability of the event $A$.
questions:
  p:
    prompt: |
      Write `p_given(outcomes, a, b)`, which returns $P(A \mid B)$. Each argument is a Python `set`:
      `outcomes` holds every outcome, and `a` and `b` are subsets of it. Only `a` can be empty.

      Try it on two tosses of a fair coin, with the outcomes {{ outcomes | join(", ") }}: how likely are
      two heads, given at least one?
    kind: function
    variable: p_given
    reference: sample_spaces.p_given
    examples: [{}]
    hidden: [{a: []}, {a: [HH, HT, TH], b: [HT]}, {b: [HH, HT, TH, TT]}]
    generate: {count: 8, reference: events.draw_two_events}
    mistakes:
      - answer: 1/2
        tag: other-toss-fair
        hint: |
          For two heads given at least one, it is tempting to say that "the other toss" is fair. But you
          are not told which toss is the head. Count the outcomes that remain possible.
      - reference: sample_spaces.p_joint
        hint: That is $P(A \text{ and } B)$. The outcomes outside $B$ are no longer possible.
      - reference: sample_spaces.p_reversed
        hint: That is $P(B \mid A)$. The event that you know has happened is $B$.
      - reference: sample_spaces.not_intersected
        hint: Some outcomes of $A$ may lie outside $B$, and those have been ruled out.
solution: |
  Learning $B$ rules out every outcome outside it, and leaves those inside equally likely. So
  $P(A \mid B)$ is the share of $B$'s outcomes that are also in $A$: `len(a & b) / len(b)`.

  At least one head leaves {{ b | join(", ") }}. Of these only {{ a | join(", ") }} has two heads, so the
  probability is {{ p[0] }}. Being told that the *first* toss is a head would rule out TH as well, and
  give a different answer.
