title: One standard deviation out
source: Lecture 1, section E.2.2.1
given: {level: 1}
prompt: |
  For a two-dimensional normal with mean $\mu$ and covariance matrix $\Sigma$, the points $x$ with

  $$(x - \mu)^\top \Sigma^{-1} (x - \mu) = {{ level }}$$

  form an ellipse. It plays the part that the two points $\mu \pm \sigma$ play in one dimension.
questions:
  density_ratio:
    prompt: What is the density on the ellipse, divided by the density at the mean?
    kind: number
    reference: ellipses.density_ratio
    mistakes:
      - reference: ellipses.exponent_not_halved
        hint: Look again at the exponent of the normal density. A factor is missing.
  mass_inside_2d:
    prompt: What is the probability that a draw falls inside the ellipse?
    kind: probability
    points: 2
    reference: ellipses.mass_inside
    mistakes:
      - reference: ellipses.mass_inside_in_one_dimension
        hint: The 68% rule is for one dimension. Here a draw can stray in two directions; try polar coordinates.
solution: |
  Call the left side $r^2$. The density is its peak times $e^{-r^2/2}$, so on the ellipse the ratio is
  $e^{-{{ level }}/2} = {{ density_ratio | sig }}$, whatever $\Sigma$ is and in any number of dimensions.

  The probability inside does depend on the dimension. Turn and stretch the axes until the ellipse is a
  circle and the normal is standard. In polar coordinates,

  $$\int_0^{ \sqrt{ {{ level }} } } \frac{e^{-r^2/2} }{2\pi}\,2\pi r\,dr = 1 - e^{-{{ level }}/2} = {{ mass_inside_2d | sig }}.$$

  That is well below the 68% of one dimension, because both coordinates must be small at once.
