title: Bayes' rule with background knowledge
source: Lecture 5, slide 25
prompt: |
  You already know that the day is cloudy. Then you find that the lawn is wet, and wonder whether it
  has rained.
questions:
  p:
    prompt: |
      Write `rain_given_wet_cloudy(cloudy, sprinkler, rain, wet)`, which returns
      $P(\text{rain} \mid \text{wet}, \text{cloudy})$. Wet grass on a cloudy day is always possible.

      {{ lawn_arguments }}
    kind: function
    variable: rain_given_wet_cloudy
    points: 2
    reference: lawn.p_rain_given_wet_cloudy
    examples: [{}]
    hidden: [{sprinkler: [0.5, 0]}, {rain: [0.2, 0]}]
    generate: {count: 8, reference: lawn.draw_lawn}
    mistakes:
      - reference: lawn.p_rain_given_wet_only
        hint: That is $P(\text{rain} \mid \text{wet})$. You also know that the day is cloudy.
      - reference: lawn.evidence_without_context
        hint: The denominator is the chance of wet grass on any day. It must allow for the clouds too.
      - reference: lawn.prior_without_context
        hint: Your prior is the chance of rain on any day. You knew of the clouds before you saw the grass.
solution: |
  Cloudy days are a world of their own, in which Bayes' rule holds as usual. So the condition goes
  into every term:

  $$P(\text{rain} \mid \text{wet}, \text{cloudy}) = \frac{P(\text{wet} \mid \text{rain}, \text{cloudy})\,P(\text{rain} \mid \text{cloudy})}{P(\text{wet} \mid \text{cloudy})}.$$

  Find the chance of wet grass with rain, and without, by averaging over the sprinkler, which runs on
  {{ sprinkler[1] | percent }} of cloudy days. The denominator weights those two by {{ rain[1] }} and
  {{ 1 - rain[1] }}. The result is {{ p[0] | sig }}. The argument `cloudy` is not needed: once you have
  seen the clouds, it no longer matters how likely they were.
