title: One flip at a time
source: Lecture 4, section Bayesian versus frequentist
given: {prior: 0.5, bias: 0.75, flips: [H, H, T, H]}
prompt: |
  A coin is either fair, or biased so that it shows heads with probability `bias`, where
  `0 < bias < 1`. At first you give probability `prior` to its being fair. You flip it several times, and
  revise that belief after every flip. For either coin, the flips are independent.
questions:
  p_fair:
    prompt: |
      Write `p_fair_after_each(prior, bias, flips)`. The list `flips` holds one or more strings, each
      `"H"` or `"T"`. Return a list of the same length: after each flip, the probability that the coin
      is fair, given all the flips so far. Try it on {{ prior }}, {{ bias }} and `{{ flips }}`.
    kind: function
    variable: p_fair_after_each
    points: 2
    reference: updating.p_fair_after_each
    examples: [{}]
    hidden: [{flips: [T]}, {prior: 0.3, bias: 0.5}, {prior: 0.9, bias: 0.1, flips: [T, T, T]}]
    generate:
      count: 8
      inputs:
        prior: {uniform: [0.1, 0.9]}
        bias: {uniform: [0.1, 0.9]}
        flips: {choice: [H, T], length: [2, 8]}
    mistakes:
      - reference: updating.restarting_from_prior
        hint: Each flip starts again from the first prior, so the earlier flips are forgotten.
      - reference: updating.prior_listed_too
        credit: 0.5
        hint: The updates are right, but the list should begin after the first flip, without the prior.
solution: |
  Let $q$ be your current probability that the coin is fair, and $\ell$ the biased coin's chance of the
  flip just seen: `bias` for heads and `1 - bias` for tails. Bayes' rule replaces $q$ by

  $$\frac{q/2}{q/2 + (1 - q)\,\ell},$$

  and this posterior is the prior for the next flip. For the flips above you get {{ p_fair[0] | sig }}.
  Each flip moves the belief towards the coin that explains it better. The last value is the same as
  if you had used all the flips at once, in any order.
