title: Colour alone, species alone
source: Lecture 3, section marginal distributions
prompt: |
  {{ island_story }} A *marginal* distribution describes one of the two features of a
  random bird, and ignores the other.
questions:
  colour:
    prompt: List the marginal probabilities of white and of tan.
    kind: array
    variable: colour_marginal
    reference: tables.column_marginal
    uses: {joint: birds_joint}
    mistakes:
      - reference: birds.colours_unweighted
        hint: That treats the two species as equally common. Weight each by its share of the birds.
      - reference: tables.row_marginal
        hint: That is the distribution of the species. To get the colours, add over the species.
  species:
    prompt: List the marginal probabilities of pigeon and of gull.
    kind: array
    guessable: true
    variable: species_marginal
    reference: tables.row_marginal
    uses: {joint: birds_joint}
    mistakes:
      - reference: tables.column_marginal
        hint: That is the distribution of the colours. To get the species, add over the colours.
solution: |
  To ignore a feature, add the joint probabilities over all of its values. A white bird is a white
  pigeon or a white gull, so
  $P(\text{white}) = {{ shares[0] * white[0] }} + {{ shares[1] * white[1] }} = {{ colour[0] }}$, and the
  colours have {{ colour }}. Adding over the colours instead puts each species back together, and
  returns the shares that you began with, {{ species }}.
