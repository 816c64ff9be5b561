title: Reading a noisy voltage
source: Lecture 1, section 6.2.2
given:
  lower: {mean: 0, sd: 0.2}
  upper: {mean: 1, sd: 0.3}
prompt: |
  A wire carries bits, with 0 and 1 equally likely. The voltage that arrives is normal. For a 0 it has mean
  {{ lower.mean }} and standard deviation {{ lower.sd }} volts; for a 1, mean {{ upper.mean }} and standard
  deviation {{ upper.sd }}. The receiver reads a 1 if the voltage is above a threshold, and otherwise a 0.
questions:
  best_threshold:
    prompt: Which threshold between {{ lower.mean }} and {{ upper.mean }} volts gives the fewest wrong bits?
    kind: number
    variable: best_voltage_threshold
    reference: thresholds.crossing
    mistakes:
      - reference: thresholds.midpoint
        hint: Halfway is best only if both bits are equally noisy. Where are the two densities equal?
  p_error:
    prompt: With that threshold, what is the probability that a bit is read wrongly?
    kind: probability
    variable: p_bit_error
    reference: thresholds.p_error
    mistakes:
      - reference: thresholds.summed_error
        hint: That adds the two conditional error rates. Weight each by how often its bit is sent.
solution: |
  Moving the threshold up past a voltage mends the zeros that arrive there and spoils the ones. So it pays
  until the two densities are equal, at {{ best_threshold | sig }} volts. That is nearer to {{ lower.mean }},
  because the zeros are less spread out. Half the bits are zeros, misread above the threshold, and half are
  ones, misread below it. The average of those two tail areas is {{ p_error | sig }}.
