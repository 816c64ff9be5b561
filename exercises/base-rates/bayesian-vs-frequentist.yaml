title: Two estimates of one coin
source: Lecture 4, section Bayesian versus frequentist
given: {heads: 7, flips: 10, a: 10, b: 10}
prompt: |
  A coin has an unknown chance of heads $\theta$. In {{ flips }} independent flips it shows {{ heads }}
  heads. Ada and Ben each estimate $\theta$.
questions:
  frequentist:
    prompt: Ada takes the $\theta$ under which these flips are most probable. What is her estimate?
    kind: probability
    variable: ada_estimate
    reference: updating.share_of_heads
    mistakes:
      - reference: updating.prior_mean
        hint: Ada does not assume that the coin is fair. She goes by the flips alone.
  bayesian:
    prompt: |
      Before the flips, Ben described his belief about $\theta$ by the distribution
      Beta({{ a }}, {{ b }}). The density of Beta($a$, $b$) is proportional to
      $\theta^{a-1}(1 - \theta)^{b-1}$, and its mean is $a/(a + b)$. What is the mean of his belief once
      he has seen the flips?
    kind: probability
    variable: ben_estimate
    points: 2
    reference: updating.posterior_mean
    mistakes:
      - reference: updating.posterior_mode
        hint: That is the peak of his new belief, not its mean. Mind the $-1$ in each exponent.
      - reference: updating.prior_mean
        hint: That is his mean before the flips. Multiply his density by their likelihood.
      - reference: updating.share_of_heads
        hint: That uses the flips alone. What Ben believed before still counts.
  uses_prior:
    prompt: Which school of statistics starts from a prior distribution for the unknown $\theta$?
    kind: choice
    variable: school_with_prior
    options: [bayesian, frequentist]
    answer: bayesian
solution: |
  The likelihood is $\theta^{ {{ heads }} }(1 - \theta)^{ {{ flips - heads }} }$. It peaks at the share of
  heads, {{ frequentist }}. That is the frequentist estimate: $\theta$ is a fixed number, and only the
  data speak.

  Ben is a Bayesian. His prior times the likelihood is proportional to the density of
  Beta({{ a + heads }}, {{ b + flips - heads }}), whose mean is {{ bayesian }}, or {{ bayesian | sig }}. The
  prior acts like {{ a + b }} earlier flips with {{ a }} heads, and pulls the estimate towards
  {{ a / (a + b) }}. With many more flips the two would nearly agree.
