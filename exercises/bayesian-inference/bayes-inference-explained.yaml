title: Bayes' rule in words
source: Lecture 1, section 5.2
prompt: |
  Choose one of these stories.

  - You wake to find the street wet, and wonder whether it rained in the night.
  - A neighbour has two dogs. You hear a bark, and wonder which of them it was.
questions:
  explanation:
    prompt: |
      Derive Bayes' rule from the definition of conditional probability, and state any condition that it
      needs. Then apply it to your story in words: name each factor, say what it means there, and say where
      its value would come from.
    kind: rubric
    variable: bayes_explanation
    points: 4
    criteria:
      - Factors the joint probability in both orders.
      - Divides by the probability of the evidence, and notes that it must not be 0.
      - Identifies the prior and the likelihood in the story.
      - Says that the prior is an assumption, which the observation does not supply.
solution: |
  For a hypothesis $H$ and evidence $E$, the chance of both can be factored in either order:

  $$P(H \mid E)\,P(E) = P(H \text{ and } E) = P(E \mid H)\,P(H).$$

  If $P(E) > 0$, dividing by it gives $P(H \mid E) = P(E \mid H)\,P(H) / P(E)$.

  Let $H$ be rain and $E$ the wet street. The *likelihood* $P(E \mid H)$ says how often rain leaves the street
  wet. The *evidence* $P(E)$ says how often it is wet for any reason, street cleaning included. The *prior*
  $P(H)$ is the chance of rain before you looked. The street cannot tell you that: you must assume it,
  perhaps from the season, and someone in a desert would rightly reach another conclusion.
