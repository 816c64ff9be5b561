title: Why the best threshold is the crossing
source: Lecture 1, section 6.2.2
prompt: |
  Women's and men's heights have continuous densities $f_w$ and $f_m$. Over the range of heights that
  matters, they cross once, with $f_w$ higher to the left and $f_m$ higher to the right. A rule calls
  everyone above $u$ a man and everyone else a woman. Let $E(u)$ be the share of women that it misjudges
  plus the share of men that it misjudges.
questions:
  proof:
    prompt: Prove that, over that range, $E(u)$ is least where the densities cross.
    kind: rubric
    variable: threshold_proof
    points: 4
    criteria:
      - Writes the error as the women's upper tail integral plus the men's lower tail integral.
      - Differentiates with respect to the threshold, with the right signs.
      - Sets the derivative to zero, and concludes that the densities are equal.
      - Confirms a minimum, by the derivative's change of sign or by the second derivative.
  density_at_minimum:
    prompt: |
      Now take a particular case. {{ height_model }} What value, per inch, do both densities have at the
      best threshold between 50 and 85 inches?
    kind: number
    reference: thresholds.density_at_crossing
    uses: {lower: women, upper: men}
    mistakes:
      - reference: thresholds.crossing
        hint: That is the threshold itself. Put it into either density.
solution: |
  The misjudged women lie above $u$ and the misjudged men below it:

  $$E(u) = \int_u^\infty f_w(x)\,dx + \int_{-\infty}^u f_m(x)\,dx.$$

  By the fundamental theorem of calculus, $E'(u) = f_m(u) - f_w(u)$, which is zero where the densities are
  equal. To the left of that point $E'$ is negative, and to the right it is positive, so the point is a
  minimum. For the two normal curves, both densities there are {{ density_at_minimum | sig }} per inch.
