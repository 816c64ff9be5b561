title: A distribution in a table
source: Lecture 3, section discrete distributions
given:
  values: [1, 2, 3, 4, 5]
  pmf: [0.10, 0.30, 0.40, 0.15, 0.05]
prompt: |
  A random variable $x$ takes only the values in this table.

  {{ [pmf] | table(["probability"], values, "value") }}
questions:
  bars:
    prompt: Draw a bar at each value, as tall as its probability on the scale from 0 to 1. Label both axes.
    kind: figure
    variable: pmf_plot
    reference: summaries.bars
    quantities: [value, probability]
    x_label: true
    y_label: true
  total:
    prompt: What do the heights of the bars add up to?
    kind: number
    variable: total_height
    reference: summaries.total
    guessable: true
  p_four:
    prompt: What is $P(x = {{ value }})$?
    kind: probability
    reference: summaries.p_value_is
    given: {value: 4}
    mistakes:
      - given: {value: 3}
        tag: lecture-caption
        hint: That bar belongs to another value. Read the table again.
  mode:
    prompt: The *mode* is the most probable value. Which is it?
    kind: number
    variable: modal_value
    reference: summaries.mode
    mistakes:
      - reference: summaries.p_mode
        hint: That is how tall the tallest bar is. The mode is the value at which it stands.
      - reference: moments.mean
        hint: That is the mean. The mode is one of the values in the table.
solution: |
  Exactly one of the values occurs, so the probabilities add up to {{ total }}. Each bar's height is
  the probability of its value, which gives $P(x = {{ values[3] }}) = {{ p_four }}$. The tallest bar
  stands at {{ mode }}, and that is the mode.

  ```python
  pmf_plot, ax = plt.subplots()
  ax.bar({{ values }}, {{ pmf }})
  ax.set(xlabel="value", ylabel="probability", ylim=(0, 1))
  ```

  {{ pmf_plot.picture }}
