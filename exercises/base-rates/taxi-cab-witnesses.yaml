title: More witnesses come forward
source: Lecture 4, section Examples
prompt: |
  A share `blue` of a city's cabs is blue, and the rest are green. Several people see one cab, chosen at
  random. Whichever colour it has, each of them names it correctly with probability `reliability`,
  independently of the others, and otherwise names the other colour.

  Both numbers lie strictly between 0 and 1. Each function returns the probability that the cab was
  blue, given the reports. Try them with `blue = {{ blue }}` and `reliability = {{ reliability }}`.
questions:
  two_blue:
    prompt: Write `p_blue_after_two(blue, reliability)`, for two witnesses who both say "blue".
    kind: function
    variable: p_blue_after_two
    reference: base_rates.p_blue_after_two
    examples: [{}]
    hidden: [{reliability: 0.5}, {blue: 0.5}]
    generate:
      count: 8
      inputs: {blue: &share {uniform: [0.05, 0.95]}, reliability: &skill {uniform: [0.55, 0.9]}}
    mistakes:
      - reference: base_rates.not_both_wrong
        hint: |
          That is the chance, before they speak, that not both will be wrong. It uses neither what they
          said nor how common blue cabs are.
      - reference: base_rates.both_right
        hint: That is $P(\text{both say blue} \mid \text{blue})$. The question asks for the reverse.
  three_blue:
    prompt: |
      Write `p_blue_unanimous(blue, reliability, witnesses)`, for a positive integer number of
      `witnesses` who all say "blue". Try it on {{ witnesses }}.
    kind: function
    variable: p_blue_unanimous
    reference: base_rates.p_blue_unanimous
    given: {witnesses: 3}
    examples: [{}]
    hidden: [{witnesses: 1}, {reliability: 0.3}]
    generate: {count: 8, inputs: {blue: *share, reliability: *skill, witnesses: {integer: [2, 5]}}}
    mistakes:
      - reference: base_rates.unanimous_without_base_rate
        hint: &base_rate That treats the two colours as equally common. Start from the share of blue cabs.
  one_each:
    prompt: |
      Write `p_blue_after(blue, reliability, say_blue, say_green)`. The last two arguments are integers,
      0 or more, that count the witnesses who name each colour. Try it on {{ say_blue }} and
      {{ say_green }}.
    kind: function
    variable: p_blue_after
    reference: base_rates.p_blue_after
    given: {say_blue: 1, say_green: 1}
    examples: [{}]
    hidden: [{say_blue: 0, say_green: 0}, {say_blue: 0, say_green: 2}]
    generate:
      count: 8
      inputs: {blue: *share, reliability: *skill, say_blue: {integer: [1, 5]}, say_green: {integer: [1, 3]}}
    mistakes:
      - reference: base_rates.green_reports_ignored
        hint: A witness who says "green" is evidence too, in the other direction.
      - {reference: base_rates.reports_without_base_rate, hint: *base_rate}
solution: |
  Work in odds, and write $r$ for the reliability. The report "blue" has probability $r$ if the cab is
  blue and $1 - r$ if it is green, so it multiplies the odds on blue by $r/(1 - r)$, here
  {{ (reliability / (1 - reliability)) | sig }}. The report "green" divides them by as much. After $b$
  reports of blue and $g$ of green,

  $$\text{odds} = \frac{P(\text{blue})}{P(\text{green})} \left(\frac{r}{1 - r}\right)^{b - g},$$

  and the probability is $\text{odds}/(1 + \text{odds})$. Two witnesses who agree give
  {{ two_blue[0] | sig }}, and three give {{ three_blue[0] | sig }}. Two who disagree cancel, and leave the
  base rate, {{ one_each[0] | sig }}. Witnesses who had talked to each other would not be independent, and
  would count for less.
