title: Birds on an island
source: Lecture 3, section joint distributions
given: {shares: [0.4, 0.6], white: [0.5, 1]}
prompt: |
  On an island, {{ shares[0] | percent }} of the birds are pigeons and {{ shares[1] | percent }} are
  gulls. White birds make up {{ white[0] | percent }} of the pigeons and {{ white[1] | percent }} of the
  gulls, and any other bird is tan. You pick a bird at random.
questions:
  joint:
    prompt: |
      Give the joint probabilities of its species and colour as a list of rows. The rows are pigeon and
      gull, and the columns are white and tan.
    kind: array
    variable: birds_joint
    reference: birds.joint
    mistakes:
      - reference: birds.colour_given_species
        hint: Those are shares within each species. A joint table holds shares of all the birds.
      - reference: birds.joint_if_independent
        hint: Multiplying the overall shares assumes that colour is independent of species. Is it?
solution: |
  Split each species' share by colour. White pigeons, for instance, are
  ${{ shares[0] }} \times {{ white[0] }} = {{ joint[0][0] }}$ of all birds.

  {{ joint | table(["pigeon", "gull"], ["white", "tan"]) }}

  Every bird belongs to exactly one cell, so the four add up to 1.
