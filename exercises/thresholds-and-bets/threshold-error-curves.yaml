title: Two ways to be wrong
source: Lecture 1, section 6.2.2
given:
  cuts: [62, 64, 66, 68, 70]
  span: &span [55, 80]
prompt: |
  {{ height_model }}
  A simple rule calls everyone taller than a threshold $u$ a man, and everyone else a woman.
questions:
  women_error:
    prompt: For each $u$ in {{ cuts }}, list the share of women whom the rule gets wrong.
    kind: array
    uses: {group: women}
    reference: thresholds.shares_above
    mistakes:
      - reference: thresholds.shares_below
        hint: These are the women whom the rule gets right. On which side of $u$ is a woman called a man?
  men_error:
    prompt: For the same thresholds, list the share of men whom it gets wrong.
    kind: array
    uses: {group: men}
    reference: thresholds.shares_below
    mistakes:
      - reference: thresholds.shares_above
        hint: These are the men whom the rule gets right. On which side of $u$ is a man called a woman?
      - reference: thresholds.shares_below
        uses: {group: women}
        tag: lecture-label
        hint: These are shares of women. This question asks about the men.
  total:
    prompt: For the same thresholds, list the sum of the two shares. Do not weight or halve it.
    kind: array
    variable: summed_errors
    reference: heights.total_error
  plot:
    prompt: |
      In one plot, draw the two shares and their sum against $u$, from {{ span[0] }} to {{ span[1] }} inches.
      Label both axes, and add a legend.
    kind: figure
    variable: error_plot
    reference: heights.error_curves
    x_range: *span
    quantities: [threshold, share misjudged]
    together: true
    x_label: true
    y_label: true
    legend: true
  best_threshold:
    prompt: Which $u$ in that range makes the sum smallest? Give it to 0.001 inch.
    kind: number
    variable: best_height_threshold
    tolerance: {abs: 0.001}
    reference: thresholds.crossing
    uses: &sexes {lower: women, upper: men}
    mistakes:
      - reference: thresholds.midpoint
        hint: That is halfway between the means, which is best only for equal standard deviations. Search more finely.
  min_total:
    prompt: What is that smallest sum?
    kind: number
    reference: thresholds.summed_error
    uses: *sexes
    mistakes:
      - reference: thresholds.p_error
        hint: That is the average of the two shares. The question asks for their sum.
solution: |
  Women are misjudged above the threshold and men below it, so the shares are $1 - F_w(u)$ and $F_m(u)$,
  where $F$ is a cumulative distribution function:

  {{ [women_error, men_error, total] | sig | table(["women", "men", "sum"], cuts) }}

  Raising $u$ trades one error for the other. The sum is least, {{ min_total | sig }}, at
  {{ best_threshold | sig(5) }} inches. That is where the densities cross, which is not quite where the two
  error curves do. The falling curve is the women's, and the rising one is the men's.

  ```python
  from scipy import stats

  women, men = stats.norm({{ women.mean }}, {{ women.sd }}), stats.norm({{ men.mean }}, {{ men.sd }})
  u = np.linspace({{ span[0] }}, {{ span[1] }}, 200)
  error_plot, ax = plt.subplots()
  ax.plot(u, women.sf(u), label="misjudged women")
  ax.plot(u, men.cdf(u), label="misjudged men")
  ax.plot(u, women.sf(u) + men.cdf(u), "k--", label="sum")
  ax.set(xlabel="threshold (inches)", ylabel="share")
  ax.legend()
  ```

  {{ error_plot.picture }}
