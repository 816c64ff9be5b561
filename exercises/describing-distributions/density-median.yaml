title: Median and mode of a density
source: Lecture 3, section the median
prompt: |
  {{ density_argument }} The density has a single peak, which may lie at an end.
  Work numerically: a grid of a few thousand points is fine enough.

  Try your functions on {{ the_ramp }}.
questions:
  median:
    prompt: Write `density_median(density, low, high)`, which returns the $x$ that has half of the probability on each side.
    kind: function
    variable: density_median
    reference: densities.median
    tolerance: &numerical {abs: 0.01}
    examples: [{}]
    hidden:
      - &hill {density: {formula: 6x(1 - x), support: [0, 1]}}
      - &slope {density: {formula: 2(3 - x), support: [2, 3]}, low: 2, high: 3}
    generate: {count: 8, reference: densities.draw_density}
    mistakes:
      - reference: densities.midpoint
        hint: That halves the range. The median halves the area.
      - reference: moments.density_mean
        hint: That is the mean. It agrees with the median for a symmetric density, but not in general.
  mode:
    prompt: Write `density_mode(density, low, high)`, which returns the $x$ at which the density is greatest.
    kind: function
    variable: density_mode
    reference: densities.mode
    tolerance: *numerical
    examples: [{}]
    hidden:
      - *hill
      - *slope
      - {density: {formula: 12x^2(1 - x), support: [0, 1]}}
      - {density: {formula: 20x(1 - x)^3, support: [0, 1]}}
      - {density: {formula: 3/4 (x + 1)(1 - x)^2, support: [-1, 1]}, low: -1, high: 1}
      - {density: {formula: 4/27 x(3 - x)^2, support: [0, 3]}, low: 0, high: 3}
      - {density: {formula: 5/256 (x + 1)^3(3 - x), support: [-1, 3]}, low: -1, high: 3}
      - {density: {formula: 3/64 x(4 - x)^2, support: [0, 4]}, low: 0, high: 4}
      - {density: {formula: 15/16 (x + 3)^2(x + 1)^2, support: [-3, -1]}, low: -3, high: -1}
    mistakes:
      - reference: densities.peak_height
        hint: That is how high the peak is. The mode is where it is.
solution: |
  For the median, add up the area from `low` until it reaches one half. For the mode, look for the
  greatest height, and remember the ends.

  The area under ${{ density.formula }}$ up to $m$ is $m^2$, so the median is
  $\sqrt{1/2} = {{ median[0] | sig }}$. This density rises all the way, so its mode is at the end,
  {{ mode[0] | sig }}. One follows area and the other height, and for a lopsided density they differ.
