title: With order and without
source: Lecture 4, section Permutations
given: {n: 10, k: 3}
prompt: |
  A club has `n` members and picks `k` different ones. Both arguments are integers, with
  $0 \le k \le n$, and there is exactly one way to pick nobody. Try your functions on $n = {{ n }}$ and
  $k = {{ k }}$.
questions:
  permutations:
    prompt: |
      Write `count_ordered(n, k)`, which returns the number of ways if each person picked gets a
      different post, such as chair or treasurer.
    kind: function
    variable: count_ordered
    reference: counting.permutations
    tolerance: {abs: 0.001}
    examples: [{}]
    hidden: &ends [{k: 0}, {n: 5, k: 5}, {n: 1, k: 1}]
    generate: &clubs {count: 8, inputs: {n: {integer: [7, 20]}, k: {integer: [2, 6]}}}
    mistakes:
      - reference: counting.combinations
        hint: That counts groups. The same people in different posts are a different outcome.
      - reference: counting.picks_with_repeats
        hint: That lets one person hold several posts. Each pick leaves one candidate fewer.
  combinations:
    prompt: |
      Write `count_unordered(n, k)`, which returns the number of ways if those picked form a committee
      of equals.
    kind: function
    variable: count_unordered
    reference: counting.combinations
    examples: [{}]
    hidden: *ends
    generate: *clubs
    mistakes:
      - reference: counting.permutations
        hint: That counts each committee once for every order in which its members could be picked.
solution: |
  There are $n$ candidates for the first post, $n - 1$ for the second, and so on. That makes
  $n!/(n - k)!$ *permutations*, here {{ permutations[0] }}. Each committee appears among them $k!$ times,
  once in every order, so the number of *combinations* is

  $$\binom{n}{k} = \frac{n!}{k!\,(n - k)!},$$

  here {{ combinations[0] }}.
