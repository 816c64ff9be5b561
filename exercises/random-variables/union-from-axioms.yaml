title: From the axioms to overlapping events
source: Lecture 5, slide 4
given: {p_head: 1/2}
prompt: |
  Probability rests on three axioms:

  1. $P(A) \ge 0$ for every event $A$.
  2. The whole sample space has probability 1.
  3. If $A$ and $B$ have no outcome in common, then $P(A \cup B) = P(A) + P(B)$.
questions:
  derivation:
    prompt: |
      Now let $A$ and $B$ be any two events. From the axioms alone, derive a formula for $P(A \cup B)$ in
      terms of $P(A)$, $P(B)$ and $P(A \cap B)$. Say where you use an axiom.
    kind: rubric
    variable: union_derivation
    points: 3
    criteria:
      - Splits the union into pieces that have no outcome in common.
      - Adds the probabilities of disjoint pieces, by the third axiom.
      - Concludes that the overlap is taken off $P(A) + P(B)$ exactly once.
  p_union:
    prompt: |
      A fair coin is tossed twice. Use your formula to find the probability of a head on the first toss
      or on the second, or both.
    kind: probability
    variable: p_some_head
    reference: sample_spaces.p_some_head
    mistakes:
      - reference: sample_spaces.overlap_kept
        hint: Then two tails would be impossible. The third axiom needs events that cannot both happen.
      - reference: sample_spaces.overlap_removed_twice
        hint: That is the chance of exactly one head. Two heads belong to the union too.
solution: |
  Write $B \setminus A$ for the part of $B$ outside $A$. The union consists of the disjoint pieces $A$ and
  $B \setminus A$, and $B$ consists of the disjoint pieces $A \cap B$ and $B \setminus A$. Apply the third
  axiom to each:

  $$P(A \cup B) = P(A) + P(B \setminus A), \qquad P(B) = P(A \cap B) + P(B \setminus A).$$

  Eliminating $P(B \setminus A)$ leaves

  $$P(A \cup B) = P(A) + P(B) - P(A \cap B).$$

  For the two tosses this is ${{ p_head }} + {{ p_head }} - ({{ p_head }})^2 = {{ p_union }}$.
