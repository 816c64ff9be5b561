title: From probability to odds
source: Lecture 1, section 6.2.1, odds question 1
given:
  women: {mean: 63.6, sd: 2.8}
  men: {mean: 69.2, sd: 3}
  height: 68
  margin: 0.25
  share_men: 0.5
prompt: |
  Heights in inches are normal: women's with mean {{ women.mean }} and standard deviation {{ women.sd }},
  men's with mean {{ men.mean }} and standard deviation {{ men.sd }}.
  The sexes are equally numerous. An adult chosen at random is between {{ height - margin }} and
  {{ height + margin }} inches tall. The *odds* of an event with probability $p$ are the number $p / (1 - p)$.
questions:
  odds_man:
    prompt: What are the odds that this is a man?
    kind: number
    reference: heights.odds_man_near
    mistakes:
      - reference: heights.p_man_near
        hint: That is the probability of a man. For the odds, divide it by the probability of a woman.
      - given: {women: {mean: 63.64, sd: 2.8}}
        tag: lecture-mean
        hint: |
          The lecture's figure comes from a women's mean of 63.64, which it states rounded. Use
          {{ women.mean }}.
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
