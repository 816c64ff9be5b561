title: Mean of a density
source: Lecture 3, section the mean
prompt: |
  {{ density_argument }} {{ how_to_integrate }}
questions:
  mean:
    prompt: |
      Write `density_mean(density, low, high)`, which returns the mean of $x$.
      Try it on {{ the_ramp }}.
    kind: function
    variable: density_mean
    reference: moments.density_mean
    tolerance: {rel: 0.005, abs: 0.005}
    examples: [{}]
    hidden:
      - {density: {formula: 1/4, support: [2, 6]}, low: 2, high: 6}
      - {density: {formula: -2x, support: [-1, 0]}, low: -1, high: 0}
    generate: {count: 8, reference: densities.draw_density}
    mistakes:
      - reference: densities.midpoint
        hint: That treats every $x$ in the range as equally likely. Weight each by its density.
      - reference: densities.average_height
        hint: That is the average height of the curve. It is $x$ that is to be averaged.
      - reference: densities.median
        hint: That is the median, which halves the area. The mean also minds how far out the area lies.
solution: |
  A slice of width $dx$ has the probability $p(x)\,dx$, so the weighted sum of the values becomes

  $$\bar x = \int x\,p(x)\,dx.$$

  For $p(x) = {{ density.formula }}$ that is {{ mean[0] | sig }}. It lies above the middle of the range,
  because the larger values are the likelier ones.
