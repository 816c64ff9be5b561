title: The muddled uniforms
source: Lecture 1, section E.2.1
given:
  mean_a: [0.5, -0.5]
  mean_b: [-0.5, 0.5]
  cov: [[4, 3.96], [3.96, 4]]
prompt: |
  Two schools ordered the same number of uniforms, and the packs have been muddled. Each pack holds a
  hat and a jacket. The pair (hat size, jacket size), measured from the overall average, is normal. Its
  mean is {{ mean_a }} for school A and {{ mean_b }} for school B, and both schools have the covariance
  matrix

  $${{ cov | matrix }}.$$

  You must send each pack to one school. With the best possible rule, what is the probability
  that a pack goes to the wrong one?
questions:
  error_hat_only:
    prompt: You may measure only the hat.
    kind: probability
    reference: separation.lowest_error
    given: {features: [0]}
    mistakes:
      - &whole_distance
        reference: separation.boundary_at_the_other_mean
        hint: A pack is misjudged as soon as it crosses the boundary. How far is that from its own school's mean?
  error_jacket_only:
    prompt: You may measure only the jacket.
    kind: probability
    reference: separation.lowest_error
    given: {features: [1]}
    mistakes: [*whole_distance]
  error_both:
    prompt: You may measure both.
    kind: probability
    points: 2
    reference: separation.lowest_error
    given: {features: [0, 1]}
    mistakes:
      - *whole_distance
      - reference: separation.error_ignoring_covariance
        hint: You treated hat and jacket as independent. Within one school, how much does their difference vary?
solution: |
  The schools are equally common and equally spread, so the best boundary lies midway between their
  means. If the means are $d$ standard deviations apart, the error is $\Phi(-d/2)$, where $\Phi$ is the
  standard normal distribution function.

  For the hat, $d = {{ mean_a[0] - mean_b[0] }} / \sqrt{ {{ cov[0][0] }} }$, and the error is
  {{ error_hat_only | sig }}: little better than guessing. The jacket likewise gives
  {{ error_jacket_only | sig }}.

  With both, $d^2 = (\mu_A - \mu_B)^\top \Sigma^{-1} (\mu_A - \mu_B)$, and the error falls to
  {{ error_both | sig }}. A big child needs a big hat *and* a big jacket, so taking one size from the
  other cancels nearly all the variation between children, and leaves the difference between the
  schools. Two features that are almost useless apart can be decisive together.
