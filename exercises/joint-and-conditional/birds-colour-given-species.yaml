title: Colour, given the species
source: Lecture 3, section conditional distributions
given: {shares: [0.4, 0.6], white: [0.5, 1]}
prompt: |
  On an island, {{ shares[0] | percent }} of the birds are pigeons and {{ shares[1] | percent }} are
  gulls. White birds make up {{ white[0] | percent }} of the pigeons and {{ white[1] | percent }} of the
  gulls, and any other bird is tan. You pick a bird at random.
questions:
  table:
    prompt: |
      Give $P(\text{colour} \mid \text{species})$ as a list of rows. The rows are pigeon and gull, and
      the columns are white and tan.
    kind: array
    variable: colour_given_species
    reference: birds.colour_given_species
    mistakes:
      - reference: birds.joint
        hint: Those are shares of all the birds. Once you know the species, only its row is possible.
      - reference: birds.species_given_colour
        hint: That is $P(\text{species} \mid \text{colour})$. Here it is the species that you are told.
solution: |
  Knowing the species confines you to its row of the joint table. Dividing the row by its total
  gives the shares within that species, and how common the species is drops out.

  {{ table | table(["pigeon", "gull"], ["white", "tan"]) }}

  Each row is a distribution of its own, and adds up to 1. The columns need not.
