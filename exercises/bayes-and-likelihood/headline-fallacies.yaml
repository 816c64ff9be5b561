title: Three headlines
source: Lecture 2, slide 29
given: {soccer_accidents: 600, soccer_players: 30000, other_accidents: 400, other_players: 5000}
vary:
  soccer_accidents: {from: 450, to: 900, step: 30}
  other_accidents: {from: 250, to: 400, step: 10}
prompt: |
  - "Soccer is the riskiest sport: no other causes as many accidents."
  - "Home is a dangerous place: a third of fatal accidents happen there."
  - "Women are worse navigators: they make up most wrong-way drivers."
questions:
  flaw:
    prompt: Take the counts as true. Which flaw do the three conclusions share?
    kind: choice
    options: [exposure-ignored, small-sample, arithmetic-slip]
    answer: exposure-ignored
  risk_ratio:
    prompt: |
      Soccer has {{ soccer_accidents }} accidents among {{ soccer_players }} players. Another sport has
      {{ other_accidents }} among {{ other_players }}. What is a soccer player's risk, divided by the
      risk in the other sport?
    kind: number
    reference: fallacies.risk_ratio
    mistakes:
      - reference: fallacies.count_ratio
        hint: That compares numbers of accidents, as the headline does. A risk is accidents per player.
  better_study:
    prompt: What would you need to know to judge whether the home is really dangerous?
    kind: rubric
    criteria:
      - Asks how much time people spend at home and elsewhere.
      - Compares accidents per hour, not counts of accidents.
solution: |
  Each headline counts events and ignores how many people, or hours, were exposed. Per player, soccer
  has {{ soccer_accidents / soccer_players }} accidents and the other sport
  {{ other_accidents / other_players }}, so the ratio is {{ risk_ratio }}: soccer is the safer one.
