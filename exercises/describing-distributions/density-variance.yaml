title: Variance of a density
source: Lecture 3, section the variance
prompt: |
  {{ density_argument }} {{ how_to_integrate }}

  Try your functions on {{ the_ramp }}.
questions:
  variance:
    prompt: Write `density_variance(density, low, high)`, which returns the variance of $x$.
    kind: function
    variable: density_variance
    reference: moments.density_variance
    tolerance: &numerical {rel: 0.01}
    examples: [{}]
    hidden: &flat [{density: {formula: 1/4, support: [-2, 2]}, low: -2, high: 2}]
    generate: &densities {count: 8, reference: densities.draw_density}
    mistakes:
      - reference: densities.mean_square
        hint: That measures the spread about 0. The variance measures it about the mean.
  sd:
    prompt: Write `density_sd(density, low, high)`, which returns its standard deviation.
    kind: function
    variable: density_sd
    reference: moments.density_sd
    tolerance: *numerical
    examples: [{}]
    hidden: *flat
    generate: *densities
    mistakes:
      - reference: moments.density_variance
        hint: That is the variance, in squared units. A standard deviation has the units of $x$.
solution: |
  Find the mean $\bar x = \int x\,p(x)\,dx$ first. The variance is the average squared distance from it:

  $$\sigma^2 = \int (x - \bar x)^2\,p(x)\,dx.$$

  For $p(x) = {{ density.formula }}$ that is {{ variance[0] | sig }}. Its root, {{ sd[0] | sig }}, is the
  standard deviation, which has the units of $x$ and so can be read as a width.
