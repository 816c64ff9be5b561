title: Either one or the other
source: Lecture 2, slides 13-14
prompt: |
  {{ education_table }}

  "Or" allows both. Find the probability that:
questions:
  degree_or_degree:
    prompt: the parent has a degree or the child has one;
    kind: probability
    reference: education.p_either
    given: {parent_level: degree, child_level: degree}
    mistakes: &overlap
      - reference: education.p_either_counted_twice
        hint: One cell lies in both the column and the row, and your sum counts it twice.
  primary_or_primary:
    prompt: the parent or the child stopped at primary school;
    kind: probability
    reference: education.p_either
    given: {parent_level: primary, child_level: primary}
    mistakes: *overlap
  degree_or_primary:
    prompt: the parent has a degree or the child stopped at primary school.
    kind: probability
    reference: education.p_either
    given: {parent_level: degree, child_level: primary}
solution: |
  Add the parent's column and the child's row, then take off the cell where they cross, which is in
  both. That gives {{ degree_or_degree }}, {{ primary_or_primary }} and {{ degree_or_primary }}. In the
  last case the shared cell is {{ joint[0][2] }}: the events exclude each other, and nothing comes off.
