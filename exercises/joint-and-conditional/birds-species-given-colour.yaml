title: Species, given the colour
source: Lecture 3, section conditional distributions
prompt: |
  {{ island_story }} You see a random bird from afar, and can make out only its colour.
questions:
  table:
    prompt: |
      Give $P(\text{species} \mid \text{colour})$ as a list of rows. {{ bird_layout }}
    kind: array
    variable: species_given_colour
    points: 2
    reference: tables.given_column
    uses: {joint: birds_joint}
    mistakes:
      - reference: birds.colour_given_species
        hint: That is $P(\text{colour} \mid \text{species})$. Here it is the colour that you know.
      - reference: birds.joint
        hint: Those are shares of all the birds. Once you know the colour, only its column is possible.
      - reference: birds.species_given_colour_unweighted
        hint: That treats the two species as equally common. Start from the joint table.
solution: |
  Knowing the colour confines you to its column of the joint table, so divide each column by its
  total. White pigeons are {{ shares[0] * white[0] }} of all birds, and white gulls
  {{ shares[1] * white[1] }}, so a white bird is a pigeon with probability {{ table[0][0] }}.

  {{ table | table(["pigeon", "gull"], ["white", "tan"]) }}

  Each column adds up to 1. Although {{ white[0] | percent }} of pigeons are white, only
  {{ table[0][0] | percent }} of white birds are pigeons: the direction of a condition matters.
