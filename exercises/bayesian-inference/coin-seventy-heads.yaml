title: Far too many heads
source: Lecture 1, section 5.3.3
given: {heads: 70, tosses: 100, theta: 0.5, other: 0.7}
prompt: |
  A coin shows {{ heads }} heads in {{ tosses }} independent tosses. Its chance of heads $\theta$ has a prior that is
  uniform from 0 to 1.
questions:
  fair_to_biased:
    prompt: What is the posterior density at $\theta = {{ theta }}$ divided by that at $\theta = {{ other }}$?
    kind: number
    tolerance: {sigfigs: 2}
    reference: coin_bias.density_ratio
  p_favours_heads:
    prompt: What is the posterior probability that $\theta > 0.5$? Give at least five decimal places.
    kind: probability
    variable: p_favours_heads_many
    tolerance: {decimals: 5}
    reference: coin_bias.p_favours_heads
    mistakes:
      - reference: events.complement
        uses: {p: fair_to_biased}
        tag: one-minus-ratio
        hint: The ratio compares just two values of $\theta$. The probability of a range is an area under the density.
solution: |
  The posterior is proportional to $\theta^{ {{ heads }} } (1 - \theta)^{ {{ tosses - heads }} }$. Its constant
  cancels in a ratio, which leaves

  $$\frac{ {{ theta }}^{ {{ heads }} } \times {{ 1 - theta }}^{ {{ tosses - heads }} } }{ {{ other }}^{ {{ heads }} } \times {{ 1 - other }}^{ {{ tosses - heads }} } } = {{ fair_to_biased | sig(3) }}.$$

  The second question needs an area. The posterior is the beta density with parameters {{ heads + 1 }} and
  {{ tosses - heads + 1 }}, and {{ p_favours_heads | sig(6) }} of it lies above 0.5. The coin almost surely favours heads.
