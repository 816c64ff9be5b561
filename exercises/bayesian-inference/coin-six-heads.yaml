title: A few heads too many
source: Lecture 1, section 5.3.3
given: {heads: 6, tosses: 10, margin: 0.05, sure: 0.95}
prompt: |
  A coin has an unknown chance of heads $\theta$. In {{ tosses }} independent tosses it shows {{ heads }} heads.
questions:
  p_data_if_fair:
    prompt: What is the probability that a fair coin gives exactly that many heads, in any order?
    kind: probability
    reference: coin_bias.p_data_if_fair
    mistakes:
      - reference: coin_bias.one_sequence_if_fair
        hint: That is one particular sequence. In how many orders can the heads come?
  p_favours_heads:
    prompt: Take a prior for $\theta$ that is uniform from 0 to 1. What is the posterior probability that $\theta > 0.5$?
    kind: probability
    variable: p_favours_heads_few
    reference: coin_bias.p_favours_heads
    mistakes:
      - reference: coin_bias.mode
        hint: That is the likeliest value of $\theta$. You need the area under its posterior density above 0.5.
  conclusion:
    prompt: |
      Call the coin *fair* if at least {{ sure | percent }} of the posterior lies within {{ margin }} of 0.5. Failing
      that, call it *biased* if at least {{ sure | percent }} lies on one side of 0.5. Otherwise you are *undecided*.
      What is your verdict?
    kind: choice
    variable: coin_verdict
    options: [fair, biased, undecided]
    reference: coin_bias.conclusion
    mistakes:
      - answer: fair
        hint: A fair coin could well give these tosses, but so could many biased ones. How wide is the posterior?
working: {p_nearly_fair: coin_bias.p_nearly_fair}
solution: |
  A fair coin gives this count with probability
  $\binom{ {{ tosses }} }{ {{ heads }} } / 2^{ {{ tosses }} } = {{ p_data_if_fair | sig }}$, so it is no surprise. Under
  a uniform prior, the posterior density is proportional to
  $\theta^{ {{ heads }} } (1 - \theta)^{ {{ tosses - heads }} }$, and {{ p_favours_heads | sig }} of its area lies above
  0.5. Only {{ p_nearly_fair | sig }} lies within {{ margin }} of 0.5. The posterior leans towards heads, but is far too
  wide for either verdict: you are {{ conclusion }}.
