title: Catching a cold
source: Lecture 4, section Combining events
given: {p_sick: 0.5, p_transmit: 0.2}
vary:
  p_sick: {from: 0.3, to: 0.6, step: 0.05}
  p_transmit: {from: 0.1, to: 0.25, step: 0.01}
prompt: |
  In your town {{ p_sick | percent }} of the people have a cold. Today you meet one person, chosen at
  random. Someone with a cold passes it on with probability {{ p_transmit }}, and you cannot catch it
  in any other way.
questions:
  p:
    prompt: What is the probability that you catch the cold today?
    kind: probability
    variable: p_infected
    reference: events.product_rule
    uses: &steps {p_a_given_b: p_transmit, p_b: p_sick}
    mistakes:
      - reference: events.as_given
        uses: {p: p_transmit}
        tag: conditional
        hint: That is your risk *given* that the person has a cold. You may well meet someone healthy.
      - &added
        reference: events.added
        uses: {p_a: p_transmit}
        hint: Two things must both happen, the meeting and the passing on. Adding is for alternatives.
  p_not_contagious:
    prompt: What would it be if just as many had the cold, but passed it on with probability {{ p_transmit }}?
    kind: probability
    guessable: true
    reference: events.product_rule
    uses: *steps
    given: {p_transmit: 0}
    mistakes: [*added]
  p_no_contact:
    prompt: |
      The cold is as catching as at first, but the sick stay at home, so that you meet one of them with
      probability {{ p_sick }}. What is your risk now?
    kind: probability
    guessable: true
    reference: events.product_rule
    uses: *steps
    given: {p_sick: 0}
    mistakes: [*added]
solution: |
  You must meet someone sick, and that person must then infect you:

  $$P(\text{infected}) = P(\text{sick})\,P(\text{infected} \mid \text{sick}) = {{ p_sick }} \times {{ p_transmit }} = {{ p }}.$$

  If either step is impossible, one factor vanishes and the risk is {{ p_no_contact }}. A sum would not
  behave so, which is a quick way to see that these chances must be multiplied.
