title: Pascal's triangle
source: Lecture 4, section Permutations
given: {n: 10}
prompt: |
  Row 0 of Pascal's triangle is `[1]`. Each later row is one entry longer, begins and ends with 1, and
  has in between the sums of neighbouring entries in the row above.
questions:
  row:
    prompt: |
      Write `pascal_row(n)`, which returns row `n` as a list, for an integer $n \ge 0$. Try it on {{ n }}.
    kind: function
    variable: pascal_row
    reference: counting.pascal_row
    examples: [{}]
    hidden: [{n: 0}, {n: 1}, {n: 2}]
    generate: {count: 6, inputs: {n: {integer: [3, 16]}}}
    mistakes:
      - reference: counting.row_counted_from_one
        hint: That is the row above. The top of the triangle is row 0.
solution: |
  Start from `[1]` and apply the rule $n$ times. Row {{ n }} is {{ row[0] }}.

  Entry $k$ of row $n$ is $\binom{n}{k}$, the number of ways to choose $k$ things out of $n$. A choice
  either takes the last thing or leaves it, so $\binom{n}{k} = \binom{n-1}{k-1} + \binom{n-1}{k}$, which
  is the triangle's rule. The row adds up to $2^n$, the number of all subsets: here {{ row[0] | sum }}.
