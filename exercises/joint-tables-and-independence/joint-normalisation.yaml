title: What a joint distribution adds up to
source: Lecture 5, slide 19
given:
  side: 1
prompt: |
  A joint distribution spreads probability over pairs of values: by a table if the variables are
  discrete, and by a density if they are continuous.
questions:
  total:
    prompt: |
      What is $\sum_x \sum_y P(X = x, Y = y)$ for this table?

      {{ xy_table }}
    kind: number
    guessable: true
    variable: table_total
    reference: tables.total
  constant:
    prompt: |
      Two other variables have the joint density $f(x, y) = c\,x\,y$ where $x$ and $y$ both lie from 0
      to {{ side }}, and 0 elsewhere. What must $c$ be?
    kind: number
    variable: density_constant
    reference: joint_tables.product_density_constant
    mistakes:
      - reference: joint_tables.integral_of_product
        hint: That is the integral of $xy$ itself. The constant has to make up for it.
      - reference: joint_tables.constant_for_one_variable
        hint: That would suit the density $c\,x$ of one variable. Integrate over $y$ as well.
solution: |
  Exactly one pair of values occurs, so the cells of a joint table add up to {{ total | sig }}. The volume
  under a joint density must be the same:

  $$\int_0^{ {{ side }} } \int_0^{ {{ side }} } c\,x\,y \; dx\,dy = c \times {{ side ** 2 / 2 }} \times {{ side ** 2 / 2 }} = 1,$$

  so $c = {{ constant | sig }}$. The density then exceeds 1 near the far corner. That is allowed, since
  only its integrals are probabilities.
