title: Birds on an island
source: Lecture 3, section joint distributions
prompt: |
  {{ island_story }} You pick a bird at random.
questions:
  joint:
    prompt: |
      Give the joint probabilities of its species and colour as a list of rows. {{ bird_layout }}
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
