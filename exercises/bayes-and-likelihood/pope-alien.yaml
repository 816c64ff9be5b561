title: Is the Pope human?
source: Lecture 2, slides 27-28
given: {humans: 6000000000, p_pope_given_alien: 1e-6}
prompt: |
  Someone argues: "Only one human in {{ "{:,}".format(humans) }} is the Pope. So the Pope is very unlikely to be
  human." Suppose that everyone is either human or alien, and that
  $P(\text{Pope} \mid \text{alien})$ is {{ p_pope_given_alien }}.
questions:
  argument_valid:
    prompt: Is the argument valid?
    kind: choice
    answer: no
  p_human_no_aliens:
    prompt: What is $P(\text{human} \mid \text{Pope})$ if $P(\text{alien})$ is {{ p_alien }}?
    kind: probability
    guessable: true
    reference: fallacies.p_human_given_pope
    given: {p_alien: 0}
    mistakes:
      - reference: fallacies.p_pope_given_human
        hint: That is $P(\text{Pope} \mid \text{human})$. If there are no aliens, what else could he be?
  p_alien_rare_aliens:
    prompt: |
      What is $P(\text{alien} \mid \text{Pope})$ if $P(\text{alien})$ is one in {{ "{:,.0f}".format(1 / p_alien) }}?
    kind: probability
    reference: fallacies.p_alien_given_pope
    given: {p_alien: 1e-9}
    mistakes:
      - answer: 1e-6
        tag: reversed
        hint: That is $P(\text{Pope} \mid \text{alien})$. Use Bayes' rule to turn it round.
solution: |
  The argument swaps $P(\text{Pope} \mid \text{human})$ for $P(\text{human} \mid \text{Pope})$. To turn
  one into the other you need the priors:
  $$P(\text{alien} \mid \text{Pope}) = \frac{P(\text{Pope} \mid \text{alien})\,P(\text{alien})}{P(\text{Pope} \mid \text{alien})\,P(\text{alien}) + P(\text{Pope} \mid \text{human})\,P(\text{human})}.$$
  With no aliens, the Pope is human with probability {{ p_human_no_aliens }}. With rare aliens, his
  chance of being one is still only {{ p_alien_rare_aliens | sig }}.
