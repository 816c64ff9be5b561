title: The shape of the height curves
source: Lecture 1, section 6.2.1, question 1
figures: {curves: heights.draw_densities}
prompt: |
  The plot shows how the heights of women and of men are distributed.

  {{ curves }}
questions:
  family:
    prompt: To which family of distributions do the two curves belong?
    kind: choice
    variable: height_family
    options: [binomial, exponential, normal, uniform]
    answer: normal
    mistakes:
      - answer: binomial
        hint: A binomial distribution can have this outline, but it describes a count. Is height a count?
solution: |
  Each curve is a smooth, symmetric bell over a continuous quantity, so the family is {{ family }}. A
  uniform density is flat, an exponential one only falls, and a binomial distribution lives on whole
  numbers. A bell is to be expected, because height is the sum of many small influences.
