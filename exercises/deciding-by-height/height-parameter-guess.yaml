title: Reading a bell curve
source: Lecture 1, section 6.2.1, question 2
given:
  men_guess: {mean: 69.5, sd: 3}
  women_guess: {mean: 63.6, sd: 3}
figures: {curves: heights.draw_densities}
prompt: |
  The plot shows normal densities for the heights of women and of men. Rough readings will do. It helps
  to know that one standard deviation from its mean, a normal density is down to about 60% of its peak.

  {{ curves }}
questions:
  men_mean:
    prompt: Read off the men's mean height, in inches.
    kind: number
    uses: {group: men}
    tolerance: &by_eye {abs: 0.5}
    reference: heights.mean
  women_mean:
    prompt: Read off the women's mean height.
    kind: number
    uses: {group: women}
    tolerance: *by_eye
    reference: heights.mean
  men_variance:
    prompt: Estimate the variance of the men's heights, in square inches.
    kind: number
    uses: {group: men}
    tolerance: &width_by_eye {rel: 0.25}
    reference: heights.variance
    mistakes: &unsquared
      - reference: heights.sd
        hint: That is the standard deviation. The variance is its square.
  women_variance:
    prompt: Estimate the variance of the women's heights.
    kind: number
    uses: {group: women}
    tolerance: *width_by_eye
    reference: heights.variance
    mistakes: *unsquared
  men_mean_error:
    prompt: |
      At a glance, a friend guesses a mean of {{ men_guess.mean }} and a standard deviation of {{ men_guess.sd }}
      for the men, and {{ women_guess.mean }} and {{ women_guess.sd }} for the women. The *relative error* of a
      guess is $|\text{guess} - \text{value}| / \text{value}$, as a fraction, not a percentage. Take the values
      from your answers above, or use the exact parameters if you know them.

      What is the relative error of the guess at the men's mean?
    kind: number
    tolerance: &two_digits {rel: 0.03, abs: 0.0001}
    reference: heights.mean_error
    uses: {guess: men_guess, mean: men_mean}
    mistakes:
      - answer: 0.04
        tag: lecture-factor-of-ten
        hint: &tenfold That is about ten times too large. Check the decimal point in your division.
      - {answer: 0.043, tag: factor-of-ten, hint: *tenfold}
  men_sd_error:
    prompt: What is it for the men's standard deviation?
    kind: number
    guessable: true
    tolerance: *two_digits
    reference: heights.sd_error
    uses: {guess: men_guess, variance: men_variance}
  women_mean_error:
    prompt: What is it for the women's mean?
    kind: number
    guessable: true
    tolerance: *two_digits
    reference: heights.mean_error
    uses: {guess: women_guess, mean: women_mean}
  women_sd_error:
    prompt: What is it for the women's standard deviation?
    kind: number
    tolerance: *two_digits
    reference: heights.sd_error
    uses: {guess: women_guess, variance: women_variance}
solution: |
  A normal density peaks at its mean: {{ men_mean }} for the men and {{ women_mean }} for the women. Its
  half-width at 60% of the peak is the standard deviation, {{ men.sd }} and {{ women.sd }}, so the variances
  are {{ men_variance }} and {{ women_variance }}.

  Against these values, the friend's relative errors are:

  {{ [[men_mean_error, men_sd_error], [women_mean_error, women_sd_error]] | sig(2) | table(["men", "women"], ["mean", "standard deviation"]) }}

  A few tenths of an inch matter little in a mean, and much more in a standard deviation. The error
  in the men's mean is only {{ men_mean_error | percent(2) }}.
