title: Slicing by height
source: Lecture 1, section 4.3
given:
  edges: [160, 165, 170, 175, 180, 185, 190, 195]
prompt: |
  Sort {{ the_men }} into {{ edges | length - 1 }} slices by `height`,
  with edges at {{ edges }} cm. A slice includes its lower edge but not its upper one. Leave out the
  men who fall in no slice. Give each list in order of height, shortest first.
questions:
  counts:
    prompt: List the number of men in each slice.
    kind: array
    variable: slice_counts
    reference: body_joint.slice_counts
    tolerance: {abs: 0}
    mistakes:
      - reference: body_joint.counts_closed_on_the_right
        hint: A man exactly on an edge belongs to the slice above it. `pandas.cut` needs `right=False` for that.
  means:
    prompt: List the mean `shoulder_width` in each slice, in cm.
    kind: array
    variable: slice_means
    reference: body_joint.slice_means
  sds:
    prompt: List the standard deviation of `shoulder_width` in each slice, dividing by $n - 1$.
    kind: array
    variable: slice_sds
    reference: body_joint.slice_sds
    mistakes:
      - given: {ddof: 0}
        tag: divided-by-n
        credit: 0.5
        hint: You divided by $n$, as NumPy does unless you pass `ddof=1`.
  histograms:
    prompt: Draw a histogram of the shoulder widths in each slice, one to a panel, in bins of your choice.
    kind: figure
    variable: slice_histograms
    reference: body_joint.slice_histograms
    panels: each
    quantities: [shoulder width, men]
  trend:
    prompt: Plot each slice's mean width (up) against the height midway between its edges (across). Label both axes.
    kind: figure
    variable: slice_trend_plot
    reference: body_joint.slice_trend
    quantities: [height, mean shoulder width]
    x_label: true
    y_label: true
solution: |
  The slices hold {{ counts }} men. Their mean widths are {{ means | sig }} cm, with standard
  deviations of {{ sds | sig(3) }} cm.

  Each histogram estimates the distribution of width *given* a height. If the two were independent,
  all the histograms would be alike but for noise. Instead they move towards broader shoulders as the
  men get taller, while a good deal of spread remains within each. That is what correlation looks
  like. The slices at the ends hold few men, so trust their figures least.

  ```python
  import pandas as pd

  body = pd.read_csv("body_measurements.csv")
  men, edges = body[body.sex == 1], np.array({{ edges }})
  slices = men.groupby(pd.cut(men.height, edges, right=False), observed=True).shoulder_width
  slice_histograms = plt.figure(figsize=(12, 5), layout="constrained")
  for number, (heights, widths) in enumerate(slices, 1):
      ax = slice_histograms.add_subplot(2, 4, number, title=f"{heights} cm", xlim=(34, 48))
      ax.hist(widths, bins=8)
  ```

  {{ slice_histograms.picture }}

  ```python
  slice_trend_plot, ax = plt.subplots()
  ax.plot((edges[:-1] + edges[1:]) / 2, slices.mean(), "o-")
  ax.set(xlabel="height (cm)", ylabel="mean shoulder width (cm)")
  ```

  {{ slice_trend_plot.picture }}
