title: Three kinds of relation
source: Lecture 1, sections 4.2 and 4.4.1
prompt: |
  How much does the first quantity of a pair tell you about the second? If it fixes the second
  exactly, call the pair *determined*. If it shifts the chances but leaves some doubt, call it
  *correlated*. If it tells you nothing, call it *independent*. Choose the word that fits best.
questions:
  income_tax:
    prompt: A person's income, and the tax that a tax table lists for that income.
    kind: choice
    options: &relations [correlated, determined, independent]
    answer: determined
    mistakes:
      - answer: correlated
        hint: They do rise together. But once you have the income and the table, is any doubt left?
  speed_energy:
    prompt: The speed of a ball of known mass, and its kinetic energy.
    kind: choice
    options: *relations
    answer: determined
    mistakes:
      - answer: correlated
        hint: A relation can be exact without being a straight line.
  height_shoulder:
    prompt: A man's height, and the width of his shoulders.
    kind: choice
    options: *relations
    answer: correlated
    mistakes:
      - answer: determined
        hint: Do all men of one height have the same shoulders?
  postcode_flavour:
    prompt: The last digit of a person's postcode, and their favourite flavour of ice cream.
    kind: choice
    options: *relations
    answer: independent
solution: |
  The table gives one tax for each income, and $E = mv^2/2$ gives one energy for each speed, so both
  pairs are determined. Taller men tend to be broader, yet men of one height still differ: that is
  correlation. A postcode is no guide to a taste in ice cream, so independence is the sensible model,
  and only for this pair is the joint probability the product of the separate ones.
