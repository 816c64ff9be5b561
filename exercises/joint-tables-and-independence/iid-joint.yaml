title: Several independent variables
source: Lecture 5, slide 28
given: {dice: 3, faces: 6, lowest: 5}
prompt: |
  Random variables are *mutually independent* if, for any values, the probability that all of them
  take those values is the product of the separate probabilities.
questions:
  p_three_high:
    prompt: |
      You roll {{ dice }} fair dice with faces 1 to {{ faces }}, independently. What is the probability that
      every one shows {{ lowest }} or more?
    kind: probability
    reference: joint_tables.p_all_high
    mistakes:
      - reference: joint_tables.p_all_above
        hint: A die that shows exactly {{ lowest }} counts too.
      - reference: joint_tables.p_any_high
        hint: That is the chance that at least one die is high. All of them must be.
  xor_mutually_independent:
    prompt: |
      Two independent bits $A$ and $B$ are each 0 or 1 with equal chance. A third bit $C$ is 1 if they
      differ, and 0 if they agree. Are $A$, $B$ and $C$ mutually independent?
    kind: choice
    reference: joint_tables.xor_mutually_independent
    mistakes:
      - answer: true
        tag: pairs-only
        hint: Checking the bits two at a time is not enough. Try values for all three at once.
solution: |
  The dice are independent and identically distributed, so the product is a power:
  $({{ faces - lowest + 1 }}/{{ faces }})^{ {{ dice }} } = {{ p_three_high | sig }}$.

  Each of the three bits is fair, and any two of them are independent. Yet any two fix the third. All
  three cannot be 1 together, while the product rule would give that a chance of $(1/2)^3$. So they are
  independent in pairs, but not mutually.
