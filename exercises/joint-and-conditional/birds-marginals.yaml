title: Colour alone, species alone
source: Lecture 3, section marginal distributions
given: {shares: [0.4, 0.6], white: [0.5, 1]}
prompt: |
  On an island, {{ shares[0] | percent }} of the birds are pigeons and {{ shares[1] | percent }} are
  gulls. White birds make up {{ white[0] | percent }} of the pigeons and {{ white[1] | percent }} of the
  gulls, and any other bird is tan. A *marginal* distribution describes one of the two features of a
  random bird, and ignores the other.
questions:
  colour:
    prompt: List the marginal probabilities of white and of tan.
    kind: array
    variable: colour_marginal
    reference: birds.colour_marginal
    mistakes:
      - reference: birds.colours_unweighted
        hint: That treats the two species as equally common. Weight each by its share of the birds.
      - reference: birds.species_marginal
        hint: That is the distribution of the species. To get the colours, add over the species.
  species:
    prompt: List the marginal probabilities of pigeon and of gull.
    kind: array
    variable: species_marginal
    reference: birds.species_marginal
    mistakes:
      - reference: birds.colour_marginal
        hint: That is the distribution of the colours. To get the species, add over the colours.
solution: |
  To ignore a feature, add the joint probabilities over all of its values. A white bird is a white
  pigeon or a white gull, so
  $P(\text{white}) = {{ shares[0] * white[0] }} + {{ shares[1] * white[1] }} = {{ colour[0] }}$, and the
  colours have {{ colour }}. Adding over the colours instead puts each species back together, and
  returns the shares that you began with, {{ species }}.
