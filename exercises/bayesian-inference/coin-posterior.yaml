title: The posterior of a coin
source: Lecture 1, section 5.3.3
given: {heads: 6, tosses: 10}
prompt: |
  A coin's chance of heads $\theta$ has a prior that is uniform from 0 to 1. The data are that `tosses`
  independent tosses gave `heads` heads, in any order. Both are whole numbers, and `tosses` is at least 1.
  Try your functions on {{ heads }} heads in {{ tosses }} tosses. You may use formulas or work numerically.
questions:
  evidence:
    prompt: Write `coin_evidence(heads, tosses)`, which returns the probability of the data, averaged over the prior.
    kind: function
    variable: coin_evidence
    tolerance: &numerically {rel: 0.005}
    reference: coin_bias.evidence
    examples: [{}]
    hidden: &one_sided [{heads: 0, tosses: 3}, {heads: 1, tosses: 1}]
    generate: &runs {count: 7, reference: coin_bias.draw_tosses}
    mistakes:
      - reference: coin_bias.one_sequence_evidence
        hint: That is the probability of one particular sequence. The heads may come in any order.
  density_at_half:
    prompt: |
      Write `coin_density(theta, heads, tosses)`, which returns the posterior density at one number `theta`
      between 0 and 1. Try it at {{ theta }}.
    kind: function
    variable: coin_density
    points: 2
    given: {theta: 0.5}
    tolerance: *numerically
    reference: coin_bias.density
    examples: [{}]
    hidden: [{theta: 0.2, heads: 0, tosses: 3}, {theta: 0.9, heads: 1, tosses: 1}]
    generate: {count: 7, reference: coin_bias.draw_theta_and_tosses}
    mistakes:
      - reference: coin_bias.likelihood
        hint: That is the likelihood. Its area over $\theta$ is not 1, so it still has to be normalised.
  mode:
    prompt: Write `coin_mode(heads, tosses)`, which returns the $\theta$ from 0 to 1 with the highest posterior density.
    kind: function
    variable: coin_mode
    tolerance: &on_a_grid {abs: 0.005}
    reference: coin_bias.mode
    examples: [{}]
    hidden: *one_sided
    generate: *runs
    mistakes:
      - reference: coin_bias.mean
        hint: That is the posterior's mean. A lopsided curve peaks somewhere else.
  mean:
    prompt: Write `coin_mean(heads, tosses)`, which returns the posterior mean of $\theta$.
    kind: function
    variable: coin_mean
    tolerance: *on_a_grid
    reference: coin_bias.mean
    examples: [{}]
    hidden: *one_sided
    generate: *runs
    mistakes:
      - reference: coin_bias.mode
        hint: That is the posterior's peak. For its mean, integrate $\theta$ times the density.
solution: |
  For $n$ heads in $M$ tosses the likelihood is $\binom{M}{n} \theta^n (1 - \theta)^{M - n}$. Its integral from 0
  to 1 is the evidence, $1 / (M + 1)$: under this prior every count is equally likely. Dividing by it gives

  $$p(\theta \mid \text{data}) = (M + 1) \binom{M}{n} \theta^n (1 - \theta)^{M - n},$$

  a beta density with its peak at $n / M$ and its mean at $(n + 1) / (M + 2)$. For {{ heads }} heads in
  {{ tosses }}, the evidence is {{ evidence[0] | sig }}, the density for a fair coin {{ density_at_half[0] | sig }},
  the mode {{ mode[0] | sig }} and the mean {{ mean[0] | sig }}.
