title: Two causes of wet grass
source: Lecture 5, slide 29
prompt: |
  {{ lawn_story }}
questions:
  given_cloudy:
    prompt: Given only that the day is cloudy, are rain and sprinkler independent?
    kind: choice
    variable: independent_given_cloudy
    reference: lawn.independent_given_cloudy
    mistakes:
      - answer: false
        tag: common-cause-known
        hint: The sky is what links the two. Once you know it, what is left for one to say about the other?
  given_wet:
    prompt: Given only that the grass is wet, are rain and sprinkler independent?
    kind: choice
    variable: independent_given_wet
    reference: lawn.independent_given_wet
    mistakes:
      - answer: true
        tag: common-effect-known
        hint: |
          Two causes can become dependent once you know their common effect. If the
          grass is wet and the sprinkler was off, what do you know about the rain?
  p_rain_given_wet_sprinkler:
    prompt: The grass is wet, and the sprinkler ran. You have not seen the sky. How likely is it that it rained?
    kind: probability
    points: 2
    reference: lawn.p_rain_given_wet_sprinkler
    mistakes:
      - reference: lawn.p_rain_given_wet_only
        hint: That uses only the wet grass. The sprinkler offers another explanation for it.
      - reference: lawn.p_rain_given_sprinkler_only
        hint: That uses only the sprinkler. Wet grass is still a little more likely if it rained as well.
working: {p_given_wet_only: lawn.p_rain_given_wet_only}
solution: |
  The sky is a common *cause*, and the only link between rain and sprinkler. Once it is known, they are
  independent.

  Wet grass is a common *effect*, and knowing it ties them together: if the sprinkler was off, it must
  have rained. If the sprinkler ran, sum over the sky $c$ to get
  $P(\text{sprinkler}, r) = \sum_c P(c)\,P(\text{sprinkler} \mid c)\,P(r \mid c)$, with rain and without.
  Weight the two by {{ wet[1][1] }} and {{ wet[1][0] }}, their chances of wet grass. Rain's share is only
  {{ p_rain_given_wet_sprinkler | sig }}, against {{ p_given_wet_only | sig }} from the wet grass alone: the
  sprinkler *explains away* the evidence for it.
