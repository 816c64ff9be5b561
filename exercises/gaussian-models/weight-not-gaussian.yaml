title: Is weight normal?
source: Lecture 1, section E.x
prompt: |
  A normal distribution is symmetric. How far a sample leans to one side is measured by its *skewness*,

  $$\frac{m_3}{m_2^{3/2}}, \qquad m_k = \frac{1}{n} \sum_i (x_i - \bar x)^k.$$

  Work it out for these samples from {{ body_file }}.
questions:
  men_height_skew:
    prompt: The men's `height`.
    kind: number
    reference: body_summaries.skewness
    given: {sex: men, column: height}
    mistakes: &adjusted
      - reference: body_summaries.adjusted_skewness
        credit: 0.5
        hint: That has a correction for the size of the sample, which `skew` in pandas applies. Use the formula given.
  women_height_skew:
    prompt: The women's `height`.
    kind: number
    reference: body_summaries.skewness
    given: {sex: women, column: height}
    mistakes: *adjusted
  men_weight_skew:
    prompt: The men's `weight`.
    kind: number
    reference: body_summaries.skewness
    given: {sex: men, column: weight}
    mistakes: *adjusted
  women_weight_skew:
    prompt: The women's `weight`.
    kind: number
    reference: body_summaries.skewness
    given: {sex: women, column: weight}
    mistakes: *adjusted
  men_log_weight_skew:
    prompt: The natural logarithm of the men's `weight`.
    kind: number
    reference: body_summaries.skewness
    given: {sex: men, column: weight, logarithm: true}
    mistakes: *adjusted
  women_log_weight_skew:
    prompt: The natural logarithm of the women's `weight`.
    kind: number
    reference: body_summaries.skewness
    given: {sex: women, column: weight, logarithm: true}
    mistakes: *adjusted
solution: |
  | | men | women |
  |---|---|---|
  | height | {{ men_height_skew | sig(3) }} | {{ women_height_skew | sig(3) }} |
  | weight | {{ men_weight_skew | sig(3) }} | {{ women_weight_skew | sig(3) }} |
  | log of weight | {{ men_log_weight_skew | sig(3) }} | {{ women_log_weight_skew | sig(3) }} |

  Height is nearly symmetric, so a normal suits it. Weight has a long tail to the right, above all among
  the women: one can be far heavier than average, but not equally far lighter. Taking logarithms
  pulls that tail in, so weight is better modelled as *lognormal*, though some skew remains for the women.
