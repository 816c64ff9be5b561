title: Conditioning on the parent
source: Lecture 2, slides 15-16
prompt: |
  {{ education_table }}

  Find the probability that the child has a degree, given that the parent:
questions:
  given_primary:
    prompt: stopped at primary school;
    kind: probability
    reference: education.p_degree_given
    given: {parent_level: primary}
    mistakes:
      - &reversed
        reference: education.p_parent_given_degree
        hint: That is $P(\text{parent} \mid \text{child})$. Divide by the chance of what you are told.
      - &joint
        reference: education.p_degree_and
        hint: That is the chance of both together. Knowing the parent's level leaves only one column.
  given_high_school:
    prompt: stopped at high school;
    kind: probability
    reference: education.p_degree_given
    given: {parent_level: high school}
    mistakes:
      - *reversed
      - *joint
      - answer: 0.54
        tag: lecture-truncation
        hint: That cuts the digits off. Keep three, and round the last.
  given_degree:
    prompt: has a degree.
    kind: probability
    reference: education.p_degree_given
    given: {parent_level: degree}
    mistakes: [*reversed, *joint]
solution: |
  Being told the parent's level leaves one column. Divide its "child: degree" cell by the column's
  total, since $P(A \mid B) = P(A \text{ and } B) / P(B)$. The three results are
  {{ given_primary | sig }}, {{ given_high_school | sig }} and {{ given_degree | sig }}.
