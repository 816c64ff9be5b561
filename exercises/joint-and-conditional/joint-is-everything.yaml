title: Everything from the joint table
source: Lecture 3, section Bayesian inference
prompt: |
  A cancer causes a share `prevalence` of all deaths. A post-mortem test is positive with probability
  `sensitivity` if it was the cause, and with probability `false_alarm` if it was not. The joint table
  of cause and result is a list of two rows, cancer and other. Its columns are positive and negative.
questions:
  joint:
    prompt: |
      Write `joint_table(prevalence, sensitivity, false_alarm)`, which returns that table from the three
      numbers. Try it on {{ prevalence }}, {{ sensitivity }} and {{ false_alarm }}.
    kind: function
    variable: joint_table
    reference: coroner.joint
    examples: [{}]
    hidden: [{prevalence: 0}, {sensitivity: 1, false_alarm: 0}]
    generate:
      count: 8
      inputs:
        prevalence: {uniform: [0.01, 0.4]}
        sensitivity: {uniform: [0.6, 0.99]}
        false_alarm: {uniform: [0.01, 0.3]}
    mistakes:
      - reference: coroner.table_without_causes
        hint: That is $P(\text{result} \mid \text{cause})$. Weight each row by how common its cause is.
  p_cancer_given_negative:
    prompt: |
      Write `p_cancer_given_negative(joint)`, which returns $P(\text{cancer} \mid \text{negative})$ from
      such a table alone. A negative result is always possible. Try it on the table that you made.
    kind: function
    reference: coroner.p_cancer_given_negative
    examples: [{joint: [[0.01393, 0.00007], [0.00493, 0.98107]]}]
    hidden: [{joint: [[0.2, 0], [0.1, 0.7]]}]
    generate: {count: 8, reference: coroner.draw_joint}
    mistakes:
      - reference: coroner.p_negative_given_cancer
        hint: That is $P(\text{negative} \mid \text{cancer})$. Divide by the chance of what you are told.
      - reference: coroner.p_cancer_and_negative
        hint: That is the chance of cancer *and* a negative. Knowing the result leaves only one column.
solution: |
  Each cell is the probability of its cause times that of its result, given the cause.

  {{ joint[0] | table(["cancer", "other"], ["positive", "negative"]) }}

  Nothing else is needed now: a marginal is a sum of cells, and a conditional is a cell over such a
  sum. The cancer's share of the negative column is {{ p_cancer_given_negative[0] | sig }}, so a negative
  result all but rules it out.
