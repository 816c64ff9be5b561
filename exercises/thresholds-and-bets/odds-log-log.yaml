title: Odds for and odds against
source: Lecture 1, section 6.2.1, odds question 2
given: {chances: [0.2, 0.9]}
prompt: |
  An event of probability $p$ has the odds $p / (1 - p)$ in its favour, and the odds $(1 - p) / p$ against
  it. Let $p$ run between 0 and 1, and plot the odds in favour against the odds against, with both axes
  logarithmic. The points lie on a straight line.
questions:
  slope:
    prompt: What is its slope, as the change in one logarithm per unit of the other?
    kind: number
    variable: log_log_slope
    reference: heights.log_log_slope
solution: |
  The two odds multiply to 1, so $\log y = -\log x$: a line of slope {{ slope | sig }}. For example, as $p$ goes
  from {{ chances[0] }} to {{ chances[1] }}, the odds in favour are multiplied by
  {{ (chances[1] / (1 - chances[1]) * (1 - chances[0]) / chances[0]) | sig }}, and the odds against are divided
  by the same number. On a logarithmic scale, an event and its opposite differ only in sign.
