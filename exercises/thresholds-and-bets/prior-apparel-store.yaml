title: A customer in a clothes shop
source: Lecture 1, section 6.3
given:
  height: 68
  women_customers: 9000
  men_customers: 1000
prompt: |
  {{ height_model }}
  A clothes shop has {{ women_customers }} women and {{ men_customers }} men as customers, whose heights follow
  these distributions. It cuts one size for people from {{ height - margin }} to {{ height + margin }} inches tall.
questions:
  n_men:
    prompt: How many of the men do you expect to be in that range?
    kind: number
    variable: men_in_size
    uses: {group: men, people: men_customers}
    tolerance: &nearest_person {abs: 0.5}
    reference: heights.count_near
  n_women:
    prompt: How many of the women?
    kind: number
    variable: women_in_size
    uses: {group: women, people: women_customers}
    tolerance: *nearest_person
    reference: heights.count_near
    mistakes:
      - given: {women: {mean: 63.64, sd: 2.8}}
        tag: lecture-mean
        hint: |
          That comes from a women's mean of 63.64. Use the mean that is given here,
          {{ women.mean }}.
  p_man:
    prompt: A customer chosen at random is in that range. What is the probability that it is a man?
    kind: probability
    variable: p_customer_man
    reference: bayes.share
    uses: {cases: n_men, other_cases: n_women}
    mistakes:
      - reference: heights.p_man_near
        given: {share_men: 0.5}
        tag: prior-ignored
        hint: That would hold if the sexes were equally numerous. Most of these customers are women.
      - reference: bayes.share
        uses: {cases: men_customers, other_cases: women_customers}
        tag: height-ignored
        hint: That is the men's share of all customers. You also know this customer's height.
  odds_woman:
    prompt: What are the odds that it is a woman? Give one number, $P(\text{woman}) / P(\text{man})$.
    kind: number
    variable: odds_customer_woman
    reference: heights.women_per_man
solution: |
  The range holds {{ (n_men / men_customers) | percent(4) }} of men and {{ (n_women / women_customers) | percent(4) }}
  of women, so expect {{ n_men | sig }} men and {{ n_women | sig }} women. The men's share of these is
  {{ p_man | sig }}, and the odds of a woman are {{ odds_woman | sig }} to 1.

  Counting heads like this is Bayes' rule. The height speaks for a man, by a factor of
  {{ (n_men / men_customers * women_customers / n_women) | sig(3) }}, but the prior speaks for a woman by a factor of
  {{ women_customers / men_customers }}.
