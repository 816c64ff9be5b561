title: How the prior moves the boundary
source: Lecture 1, section 6.3
given:
  shares_women: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
prompt: |
  {{ height_model }}
  A crowd's *decision boundary* is the exact height, between 50 and 85 inches, at which one of its members
  is equally likely to be a man or a woman.
questions:
  boundaries:
    prompt: List the boundaries, to 0.01 inch, for crowds whose shares of women are {{ shares_women }}.
    kind: array
    variable: decision_boundaries
    points: 2
    tolerance: {abs: 0.01}
    reference: heights.boundaries
    mistakes:
      - reference: heights.boundaries_for_shares_of_men
        hint: The priors are the wrong way round. The share of women must multiply the women's density.
  plot:
    prompt: Plot the boundary against the share of women, as a line or as dots. Label both axes.
    kind: figure
    variable: boundary_plot
    reference: heights.boundary_curve
    quantities: [share of women, boundary height]
    x_label: true
    y_label: true
  comment:
    prompt: Which way does the boundary move as women become more common, and why?
    kind: rubric
    variable: boundary_comment
    criteria:
      - Says that the boundary rises, because the commoner group claims more of the range of heights.
solution: |
  With a share $s$ of women, the boundary solves $s\,f_w(x) = (1 - s)\,f_m(x)$, where $f_w$ and $f_m$ are
  the densities:

  {{ [boundaries] | sig | table(["inches"], shares_women) }}

  The more women there are, the taller someone must be before "man" is the better guess. The boundary moves
  almost in step with the prior log-odds, $\ln(s / (1 - s))$, and so fastest at the two ends.

  ```python
  boundary_plot, ax = plt.subplots()
  ax.plot({{ shares_women }}, {{ boundaries | sig }}, "o-")
  ax.set(xlabel="share of women", ylabel="boundary (inches)")
  ```

  {{ boundary_plot.picture }}
