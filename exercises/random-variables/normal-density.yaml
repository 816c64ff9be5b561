title: The density of heights
source: Lecture 5, slide 16
given: {x: 180, mean: 170, sd: 10}
prompt: |
  Heights in a population are normally distributed, with mean {{ mean }} cm and standard deviation
  {{ sd }} cm.
questions:
  density:
    prompt: |
      Write `normal_density(x, mean, sd)`, which returns the density at `x` of the normal distribution
      with any mean and any standard deviation `sd > 0`. All three arguments are single numbers. Try it on
      a height of {{ x }} cm.
    kind: function
    variable: normal_density
    reference: normal.density
    examples: [{}]
    hidden: [{x: 0, mean: 0, sd: 1}, {x: 2, mean: 2, sd: 0.1}]
    generate: {count: 8, inputs: {x: {uniform: [-3, 3]}, mean: {uniform: [-2, 2]}, sd: {uniform: [1.2, 4]}}}
    mistakes:
      - reference: bell_curve.sd_read_as_variance
        hint: You use `sd` where the variance belongs. The variance is its square.
      - reference: bell_curve.not_divided_by_sd
        hint: That is the standard normal's density at the z-score. A wider curve must also be lower.
solution: |
  The density is

  $$f(x) = \frac{1}{\sigma\sqrt{2\pi}} \exp\left(-\frac{(x - \mu)^2}{2\sigma^2}\right).$$

  The exponential gives the bell its shape, and the factor in front makes its area 1. At {{ x }} cm it is
  {{ density[0] | sig }} per cm. That is not the probability of being exactly so tall, which is 0. It says
  that about {{ density[0] | percent(2) }} of people fall in a band 1 cm wide around that height.
