title: Normal areas from the error function
source: Lecture 1, section 6.2.1, question 5
prompt: |
  The normal density has no elementary antiderivative. Its areas can be written with the *error function*

  $$\operatorname{erf}(z) = \frac{2}{\sqrt{\pi}} \int_0^z e^{-t^2}\,dt,$$

  which Python has as `math.erf`.
questions:
  bands:
    prompt: |
      Use it to write `p_between(low, high, mean, sd)`, which returns $P(\text{low} < X < \text{high})$ for a
      normal $X$ with that mean and standard deviation. All four are numbers, and `low` is at most `high`.

      Try it on the heights of women (mean {{ women.mean }} inches, standard deviation {{ women.sd }}) and of men
      ({{ men.mean }} and {{ men.sd }}), first from {{ short.low }} to {{ short.high }} inches and then from
      {{ tall.low }} to {{ tall.high }}.
    kind: function
    variable: p_between
    points: 2
    given:
      women: &women {mean: 63.6, sd: 2.8}
      men: &men {mean: 69.2, sd: 3}
      short: &short {low: 57, high: 62}
      tall: &tall {low: 71, high: 75}
    reference: normal.between
    examples:
      - {<<: [*short, *women]}
      - {<<: [*short, *men]}
      - {<<: [*tall, *women]}
      - {<<: [*tall, *men]}
    hidden:
      - {low: -1, high: 1, mean: 0, sd: 1}
      - {low: 2, high: 2, mean: 1, sd: 3}
    generate:
      count: 7
      inputs: {low: {uniform: [-4, 0]}, high: {uniform: [0.5, 4]}, mean: {uniform: [-2, 2]}, sd: {uniform: [0.8, 3]}}
    mistakes:
      - reference: heights.between_without_root_two
        hint: The error function integrates $e^{-t^2}$, but the normal density has $e^{-z^2/2}$. What is $t$ in terms of $z$?
      - reference: heights.between_without_half
        hint: The error function rises from −1 to 1, so your whole curve has an area of 2.
solution: |
  Substitute $t = (x - \mu) / (\sigma\sqrt{2})$. Then $f(x)\,dx = e^{-t^2} dt / \sqrt{\pi}$, which is half of
  what the error function integrates, so

  $$P(a < X < b) = \frac{1}{2} \left[\operatorname{erf}\left(\frac{b - \mu}{\sigma\sqrt{2} }\right) - \operatorname{erf}\left(\frac{a - \mu}{\sigma\sqrt{2} }\right)\right].$$

  The lower band holds {{ bands[0] | percent(4) }} of women and {{ bands[1] | percent(3) }} of men. The upper
  one holds {{ bands[2] | percent(3) }} of women and {{ bands[3] | percent(4) }} of men.
