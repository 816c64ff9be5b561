title: Odds and log-odds by height
source: Lecture 1, section 6.2.1, odds question 3
given:
  heights: [60, 64, 68, 72]
  span: &span [60, 75]
prompt: |
  {{ height_model }}
  The sexes are equally numerous. At an exact height $x$, the *odds of a woman* are
  $P(\text{woman} \mid x) / P(\text{man} \mid x)$, and the *log-odds* are their natural logarithm.
questions:
  odds:
    prompt: List the odds of a woman at the heights {{ heights }}.
    kind: array
    variable: woman_odds
    reference: heights.odds_woman
    mistakes:
      - reference: heights.odds_man
        hint: These are the odds of a man. The sex that you are asked about goes on top.
  log_odds:
    prompt: List the log-odds at the same heights.
    kind: array
    variable: woman_log_odds
    reference: heights.log_odds
    mistakes:
      - reference: heights.common_log_odds
        hint: These are logarithms to base 10. Use base $e$.
  plot:
    prompt: |
      Plot the odds and the log-odds against height, from {{ span[0] }} to {{ span[1] }} inches, as two panels of
      one figure. Label the axes.
    kind: figure
    variable: odds_plot
    reference: heights.odds_curves
    x_range: *span
    panels: each
    quantities: [height, ""]
    x_label: true
    y_label: true
  zero_crossing:
    prompt: At which height in that range are the log-odds 0? Give it to 0.001 inch.
    kind: number
    tolerance: {abs: 0.001}
    reference: heights.boundary
    mistakes:
      - reference: thresholds.midpoint
        uses: {lower: women, upper: men}
        hint: That is halfway between the means, which is exact only for equal standard deviations.
  meaning:
    prompt: What is special about a person of that height?
    kind: rubric
    variable: zero_crossing_meaning
    criteria:
      - Says that the odds there are 1, so that the two sexes are equally likely.
solution: |
  With equal priors the odds are the ratio of the densities, $f_w(x) / f_m(x)$. At {{ heights }} they are
  {{ odds | sig }}, and their logarithms are {{ log_odds | sig }}.

  The odds span several powers of ten, so their plot hugs the axis. The log-odds make an almost straight
  line, and would be exactly straight if the standard deviations were equal. They pass through 0 at
  {{ zero_crossing | sig(5) }} inches, where the odds are 1 and a man is as likely as a woman.

  ```python
  from scipy import stats

  women, men = stats.norm({{ women.mean }}, {{ women.sd }}), stats.norm({{ men.mean }}, {{ men.sd }})
  x = np.linspace({{ span[0] }}, {{ span[1] }}, 200)
  odds = women.pdf(x) / men.pdf(x)
  odds_plot, (left, right) = plt.subplots(1, 2, layout="constrained")
  left.plot(x, odds)
  left.set(xlabel="height (inches)", ylabel="odds")
  right.plot(x, np.log(odds))
  right.set(xlabel="height (inches)", ylabel="log-odds")
  ```

  {{ odds_plot.picture }}
