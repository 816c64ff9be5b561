title: A die with any number of faces
source: Lecture 5, slide 12
given: {size: 8}
prompt: |
  A fair die has `size` faces, numbered from 1 to `size`, which is a positive integer. Let $X$ be the
  number rolled. Try your functions on a die with {{ size }} faces.
questions:
  p_each:
    prompt: Write `uniform_p(size)`, which returns the probability of any one particular value of $X$.
    kind: function
    variable: uniform_p
    reference: distribution_functions.uniform_p
    examples: [{}]
    hidden: &one_face [{size: 1}]
    generate: &dice {count: 8, inputs: {size: {integer: [2, 100]}}}
  mean:
    prompt: Write `uniform_mean(size)`, which returns the mean of $X$.
    kind: function
    variable: uniform_mean
    reference: distribution_functions.uniform_mean
    examples: [{}]
    hidden: *one_face
    generate: *dice
    mistakes:
      - reference: distribution_functions.half_the_size
        hint: That would be the middle if the faces began at 0. They begin at 1.
solution: |
  With $N$ faces, $N$ equal probabilities add up to 1, so each is $1/N$. The mean is

  $$\frac{1 + 2 + \dots + N}{N} = \frac{N + 1}{2},$$

  halfway between the smallest and the largest face. For {{ size }} faces these are {{ p_each[0] }} and
  {{ mean[0] }}. The mean need not be a value that $X$ can take.
