title: Five strangers
source: Lecture 1, section 6
given:
  heights: [60, 64, 66, 68, 73]
prompt: |
  {{ height_model }}
  The sexes are equally numerous. Five strangers have the heights {{ heights }}. Take these as exact,
  so that the likelihood of each sex is its density at that height.
questions:
  labels:
    prompt: List the likelier sex of each stranger, in order, as `"man"` or `"woman"`.
    kind: array
    variable: stranger_labels
    reference: heights.labels
  confidence:
    prompt: List, in the same order, the probability that each of your labels is right.
    kind: array
    variable: stranger_confidence
    reference: heights.confidence
    mistakes:
      - reference: heights.chances_of_man
        credit: 0.5
        hint: These are the chances of a man. Where your label is "woman", give the chance of a woman.
solution: |
  Equal priors cancel in Bayes' rule. With the densities $f_m$ and $f_w$,

  $$P(\text{man} \mid x) = \frac{f_m(x)}{f_m(x) + f_w(x)}.$$

  So the higher curve gives the label, and its share of the sum is the confidence:

  {{ [labels, confidence] | sig | table(["label", "confidence"], heights) }}

  Far from the middle, height all but settles the matter. Where the curves are about level, the
  label is little better than a toss of a coin.
