title: Shoulders, given height
source: Lecture 1, section 5.1
given: {heights: [175, 180], widths: [40, 43]}
prompt: |
  Each row of `body_measurements.csv` describes one adult. The column `sex` is 1 for a man, and `height` and
  `shoulder_width` are in centimetres. Keep the men who are at least {{ heights[0] }} cm tall, but under
  {{ heights[1] }} cm.
questions:
  count:
    prompt: How many are there?
    kind: integer
    variable: men_in_slice
    reference: glimpses.men_in_slice
  mean:
    prompt: What is their mean shoulder width, to 0.01 cm?
    kind: number
    variable: slice_mean_width
    tolerance: {abs: 0.01}
    reference: glimpses.mean_shoulder
  p_40_to_43:
    prompt: |
      One of them is chosen at random. What is the probability that his shoulder width is from
      {{ widths[0] }} to {{ widths[1] }} cm, both ends included?
    kind: probability
    reference: glimpses.p_shoulder
    mistakes:
      - reference: glimpses.share_of_all_men
        hint: |
          Dividing by all the men gives the chance of this height *and* this width. The height is already
          known, so only the men that you kept count.
solution: |
  To condition on something is to discard the cases that do not fit it, and treat the rest as the whole
  population. Here {{ count }} men are left, with a mean width of {{ mean | sig }} cm. Of these,
  {{ (p_40_to_43 * count) | round }} have a width in the range, a share of {{ p_40_to_43 | sig }}.
