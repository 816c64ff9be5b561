title: A coin and a die
source: Lecture 4, section Combining events
given: {p_first: 1/2, p_second: 1/6}
questions:
  p:
    prompt: |
      You flip a fair coin and, independently, roll a fair six-sided die. What is the probability that
      you get both heads and a six?
    kind: probability
    variable: p_heads_and_six
    reference: events.product_rule
    uses: {p_a_given_b: p_second, p_b: p_first}
    mistakes:
      - reference: events.added
        uses: {p_a: p_second}
        hint: Both things together cannot be likelier than one of them alone. Adding is for "or".
      - reference: combining.p_at_least_one
        hint: That is the chance of heads *or* a six. The question asks for both.
solution: |
  The coin tells you nothing about the die, so the probabilities multiply:
  ${{ p_first }} \times {{ p_second }} = {{ p | sig }}$.

  Bayes' rule is not only for dependent events. It holds here too, but has
  nothing to add: after you have seen the coin, the chance of a six is still {{ p_second }}.
