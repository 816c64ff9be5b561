title: Deadly, yet rarely the cause
source: Lecture 3, section conditional distributions
given: {fatality: 0.9}
prompt: |
  A health report says that {{ prevalence | percent }} of all deaths are due to pancreatic cancer, and
  that {{ fatality | percent }} of the people who develop this cancer die of it.
questions:
  p_die_of_it_given_have:
    prompt: What is $P(\text{dies of this cancer} \mid \text{has this cancer})$?
    kind: probability
    guessable: true
    reference: events.as_given
    uses: {p: fatality}
    mistakes:
      - reference: events.as_given
        uses: {p: prevalence}
        tag: reversed
        hint: That is a share of everyone who dies. Which group stands after the bar?
  p_cause_given_death:
    prompt: What is $P(\text{this cancer was the cause} \mid \text{has died})$?
    kind: probability
    guessable: true
    reference: events.as_given
    uses: {p: prevalence}
    mistakes:
      - reference: events.as_given
        uses: {p: fatality}
        tag: reversed
        hint: That is a share of the people with this cancer. Which group stands after the bar?
  interchangeable:
    prompt: Both link the cancer with death. Can one be used in place of the other?
    kind: choice
    answer: no
    mistakes:
      - answer: yes
        hint: Each is a share of some group of people. Is it the same group?
solution: |
  The condition names the group of which a share is taken. Among patients, the share who die of the
  cancer is {{ p_die_of_it_given_have }}. Among the dead, the share who died of it is
  {{ p_cause_given_death }}. Both count the same deaths, but the second group is far larger because the
  disease is rare. Neither figure can stand in for the other.
