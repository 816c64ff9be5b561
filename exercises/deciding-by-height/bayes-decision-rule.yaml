title: Where to draw the line
source: Lecture 1, section 6.2.1, question 9
prompt: |
  {{ height_model }}
  The sexes are equally numerous. You are told a person's exact height and must name their sex. You want
  to be wrong as seldom as possible.
questions:
  posterior_cutoff:
    prompt: Above which value of $P(\text{man} \mid \text{height})$ should you say "man"?
    kind: probability
    guessable: true
    answer: 1/2
  boundary:
    prompt: At which height, between 50 and 85 inches, is that value reached? Give it to 0.001 inch.
    kind: number
    variable: decision_boundary
    points: 2
    tolerance: {abs: 0.001}
    reference: heights.boundary
    mistakes:
      - reference: thresholds.midpoint
        uses: {lower: women, upper: men}
        hint: |
          That is halfway between the means. It is close, but exact only when the standard deviations are
          equal. Solve for the height at which the densities are equal.
solution: |
  If a man has probability $p$, then "man" is wrong with probability $1 - p$ and "woman" with probability
  $p$. So say "man" when $p > {{ posterior_cutoff }}$. With equal priors, that is where the men's density is
  the higher one. Equating the logarithms of the densities gives the quadratic

  $$\frac{(x - {{ women.mean }})^2}{2 \times {{ women.sd }}^2} - \frac{(x - {{ men.mean }})^2}{2 \times {{ men.sd }}^2} = \ln \frac{ {{ men.sd }} }{ {{ women.sd }} }.$$

  One root is {{ boundary | sig(5) }} inches. The other is negative, and so is nobody's height.
