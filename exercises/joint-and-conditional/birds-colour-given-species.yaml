title: Colour, given the species
source: Lecture 3, section conditional distributions
prompt: |
  {{ island_story }} You pick a bird at random.
questions:
  table:
    prompt: |
      Give $P(\text{colour} \mid \text{species})$ as a list of rows. {{ bird_layout }}
    kind: array
    variable: colour_given_species
    reference: birds.colour_given_species
    mistakes:
      - reference: birds.joint
        hint: Those are shares of all the birds. Once you know the species, only its row is possible.
      - reference: tables.given_column
        uses: {joint: birds_joint}
        hint: That is $P(\text{species} \mid \text{colour})$. Here it is the species that you are told.
solution: |
  Knowing the species confines you to its row of the joint table. Dividing the row by its total
  gives the shares within that species, and how common the species is drops out.

  {{ table | table(["pigeon", "gull"], ["white", "tan"]) }}

  Each row is a distribution of its own, and adds up to 1. The columns need not.
