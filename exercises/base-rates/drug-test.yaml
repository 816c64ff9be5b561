title: A positive drug test
source: Lecture 4, section Examples
given: {people: 1000, prevalence: 0.005, sensitivity: 0.99, specificity: 0.99}
prompt: |
  A firm tests {{ people }} applicants, drawn at random from a population in which
  {{ prevalence | percent }} take a certain drug. The test is positive for {{ sensitivity | percent }} of
  users (its *sensitivity*), and negative for {{ specificity | percent }} of non-users (its *specificity*).
  Do not round expected numbers to whole people.
questions:
  true_positives:
    prompt: What is the expected number of applicants who are users and test positive?
    kind: number
    reference: base_rates.true_positives
    mistakes:
      - reference: base_rates.true_positives_rounded
        hint: |
          That is rounded to a whole number, but an expected count need not be whole. The test
          misses a few of the users.
  false_positives:
    prompt: What is the expected number who are not users, yet test positive?
    kind: number
    tolerance: {abs: 0.005}
    reference: base_rates.false_positives
    mistakes:
      - reference: base_rates.false_positives_rounded
        hint: |
          That is rounded to a whole number, but an expected count need not be whole. Only the
          non-users, not all {{ people }} applicants, can give a false positive.
  p_user:
    prompt: An applicant tests positive. What is the probability that this person is a user?
    kind: probability
    points: 2
    reference: bayes.share
    uses: {cases: true_positives, other_cases: false_positives}
    mistakes:
      - reference: screening.the_sensitivity
        hint: That is $P(\text{positive} \mid \text{user})$. The question asks for the reverse.
      - reference: base_rates.p_user_from_rounded
        credit: 0.5
        hint: The method is right, but this comes from counts rounded to whole people.
solution: |
  Expect {{ people * prevalence }} users, of whom
  ${{ people * prevalence }} \times {{ sensitivity }} = {{ true_positives }}$ test positive. Of the
  {{ people * (1 - prevalence) }} others,
  ${{ people * (1 - prevalence) }} \times {{ 1 - specificity }} = {{ false_positives }}$ do so too. The
  users' share of all positives is

  $$\frac{ {{ true_positives }} }{ {{ true_positives }} + {{ false_positives }} } = {{ p_user | sig }}.$$

  The test seldom errs, but non-users are so many that their errors outnumber the true positives. If
  you round the counts first, to {{ true_positives | round }} out of
  {{ (true_positives | round) + (false_positives | round) }}, you get a slightly different figure.
