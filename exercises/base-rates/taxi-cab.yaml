title: The witness and the cab
source: Lecture 4, section Examples
vary:
  blue: {from: 0.1, to: 0.3, step: 0.01}
  reliability: [0.75, 0.8, 0.85, 0.9]
  where: blue + reliability != 1
prompt: |
  In a city, {{ blue | percent }} of the cabs are blue and all the others are green. One night a cab,
  equally likely to be any of them, scrapes a parked car and drives off. There is a witness. Whichever
  colour a cab has, she names it correctly with probability {{ reliability }}, and otherwise names the
  other colour.
questions:
  p_says_blue:
    prompt: Before she is asked, what is the probability that she will say "blue"?
    kind: probability
    reference: base_rates.p_says_blue
    mistakes:
      - reference: events.product_rule
        uses: {p_a_given_b: reliability, p_b: blue}
        tag: joint
        hint: That covers the blue cabs only. She also says "blue" when she is wrong about a green one.
      - reference: events.as_given
        uses: {p: blue}
        tag: base-rate
        hint: That is the chance that the cab *is* blue. What she says is sometimes wrong.
  p_blue:
    prompt: She says "blue". What is the probability that the cab was blue?
    kind: probability
    points: 2
    reference: bayes.rule
    uses: {prior: blue, likelihood: reliability, evidence: p_says_blue}
    mistakes:
      - reference: events.as_given
        uses: {p: reliability}
        tag: reversed
        hint: |
          That is $P(\text{says blue} \mid \text{blue})$. The question asks for the reverse, which also
          depends on how common blue cabs are.
      - reference: events.as_given
        uses: {p: blue}
        tag: base-rate
        hint: That was the probability before she spoke. Her report is evidence, and must change it.
      - reference: events.product_rule
        uses: {p_a_given_b: reliability, p_b: blue}
        tag: joint
        hint: That is the chance that the cab is blue *and* she says so. You already know what she said.
solution: |
  She says "blue" when she is right about a blue cab, or wrong about a green one:

  $$P(\text{says blue}) = {{ blue }} \times {{ reliability }} + {{ 1 - blue }} \times {{ 1 - reliability }} = {{ p_says_blue }}.$$

  The cab is blue only in the first case, so

  $$P(\text{blue} \mid \text{says blue}) = \frac{ {{ blue * reliability }} }{ {{ p_says_blue }} } = {{ p_blue | sig }}.$$

  Her errors are rare, but she has many green cabs to make them on. To overlook this is to commit the
  *base-rate fallacy*. Do not confuse this result with
  $P(\text{says blue} \mid \text{blue})$, which is the reverse, and is {{ reliability }}.
