title: Back to the joint table
source: Lecture 3, section Bayes' theorem
prompt: |
  A table about birds is a list of rows, with a row for each species and a column for each colour.
  There may be any number of either. Each function takes such a table of conditional probabilities,
  `conditional`, and a list of probabilities, `marginal`. It returns the joint table, laid out alike.

  To try them, make the tables for this case. {{ island_story }}
questions:
  via_colour:
    prompt: |
      Write `joint_via_colour(conditional, marginal)`, where the table holds
      $P(\text{species} \mid \text{colour})$ and the list holds $P(\text{colour})$.
    kind: function
    variable: joint_via_colour
    reference: tables.joint_from_columns
    examples: [{conditional: [[0.25, 1], [0.75, 0]], marginal: [0.8, 0.2]}]
    hidden: [{conditional: [[0.5, 0.1, 1], [0.5, 0.9, 0]], marginal: [0.3, 0.7, 0]}]
    generate: {count: 8, reference: birds.draw_given_colour}
    mistakes:
      - reference: tables.joint_from_rows
        hint: You have scaled the rows. Each entry of this `marginal` belongs to a column.
  via_species:
    prompt: |
      Write `joint_via_species(conditional, marginal)`, where the table holds
      $P(\text{colour} \mid \text{species})$ and the list holds $P(\text{species})$.
    kind: function
    variable: joint_via_species
    reference: tables.joint_from_rows
    examples: [{conditional: [[0.5, 0.5], [1, 0]], marginal: [0.4, 0.6]}]
    hidden: [{conditional: [[0.5, 0.5], [0.1, 0.9], [1, 0]], marginal: [0.3, 0.7, 0]}]
    generate: {count: 8, reference: birds.draw_given_species}
    mistakes:
      - reference: tables.joint_from_columns
        hint: |
          You have scaled the columns, as NumPy does with a table times a list. Each entry of this
          `marginal` belongs to a row.
solution: |
  Conditioning divides by the probability of the condition, so multiply by it to go back. For a
  species $s$ and a colour $c$,

  $$P(s, c) = P(s \mid c)\,P(c) = P(c \mid s)\,P(s).$$

  The first form scales each column and the second each row. On the island both give

  {{ via_colour[0] | table(["pigeon", "gull"], ["white", "tan"]) }}

  Equating the two forms and dividing by $P(c)$ gives Bayes' theorem.
