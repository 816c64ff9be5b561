title: Did it rain?
source: Lecture 5, slide 24
prompt: |
  {{ lawn_story }}
questions:
  p_wet_given_rain:
    prompt: You know only that it rained. What is the probability that the grass is wet?
    kind: probability
    reference: lawn.p_wet_given_rain
    mistakes:
      - reference: lawn.p_wet_from_rain_alone
        hint: That holds if the sprinkler is off. It may have run as well.
      - reference: lawn.p_wet_given_rain_if_causes_independent
        hint: Rain is a clue to the sky, and so changes the chance that the sprinkler ran.
  p_rain_given_wet:
    prompt: On another day, you know only that the grass is wet. What is the probability that it rained?
    kind: probability
    points: 2
    reference: lawn.p_rain_given_wet
    mistakes:
      - reference: lawn.p_wet_given_rain
        hint: That is $P(\text{wet} \mid \text{rain})$. The question asks for the reverse.
      - reference: lawn.p_rain
        hint: That is the chance of rain before you look at the grass.
      - reference: lawn.p_rain_and_wet
        hint: That is the chance of rain *and* wet grass. You already know that the grass is wet.
working: {p_rain: lawn.p_rain, p_wet: lawn.p_wet}
solution: |
  For the sky $c$, the sprinkler $s$ and the rain $r$, the chance of that day with wet grass is
  $P(c)\,P(s \mid c)\,P(r \mid c)\,P(\text{wet} \mid s, r)$. Add up the rainy days' terms, and divide by
  $P(\text{rain}) = {{ p_rain }}$, to get
  $P(\text{wet} \mid \text{rain}) = {{ p_wet_given_rain | sig }}$.

  All eight terms add up to $P(\text{wet}) = {{ p_wet | sig }}$, and Bayes' rule turns the condition round:

  $$P(\text{rain} \mid \text{wet}) = \frac{P(\text{wet} \mid \text{rain})\,P(\text{rain})}{P(\text{wet})} = {{ p_rain_given_wet | sig }}.$$

  Wet grass makes rain more likely, but far from certain, since the sprinkler could be the cause.
