title: The punctual ferry
source: Lecture 4, section Odds
given: {odds: 9}
questions:
  p:
    prompt: |
      A ferry is either on time or late, and being on time is {{ odds }} times as likely as being late.
      What is the probability that it is on time?
    kind: probability
    variable: p_on_time
    reference: odds.to_probability
    mistakes:
      - reference: odds.one_short_of_certain
        hint: |
          That makes one crossing in {{ odds }} late. For each late crossing there are {{ odds }}
          punctual ones. How many crossings is that altogether?
solution: |
  For each late crossing there are {{ odds }} punctual ones, which makes {{ odds + 1 }} in all. So the
  probability is ${{ odds }}/{{ odds + 1 }} = {{ p }}$. We say that the *odds* in favour are
  {{ odds }} to 1: odds compare one part with the other, and a probability compares it with the whole.
