title: From probability to odds
source: Lecture 1, section 6.2.1, odds question 1
given: {height: 68}
prompt: |
  {{ height_model }}
  {{ stranger_story }} The *odds* of an event with probability $p$ are the number $p / (1 - p)$.
questions:
  odds_man:
    prompt: What are the odds that this is a man?
    kind: number
    reference: heights.odds_man_near
    mistakes:
      - reference: heights.p_man_near
        hint: That is the probability of a man. For the odds, divide it by the probability of a woman.
      - reference: heights.odds_man_near
        uses: {women: lecture_women}
        tag: lecture-mean
        hint: '{{ lecture_hint }}'
  odds_woman:
    prompt: From that answer alone, find the odds that it is a woman.
    kind: number
    reference: heights.reversed_odds
    mistakes:
      - reference: heights.p_woman_near
        hint: That is the probability of a woman, not the odds.
solution: |
  Bayes' rule has the same denominator for both sexes, so it drops out of the odds, as do the equal
  priors. What is left is the ratio of the band's areas under the two densities: {{ odds_man | sig }}, or
  almost {{ odds_man | round }} to 1. Swapping the sexes turns the fraction upside down, so the odds of a
  woman are $1 / {{ odds_man | sig }} = {{ odds_woman | sig }}$.
