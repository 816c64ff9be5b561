questions:
  @NAME@:
    prompt: Plot $y = x^2$ for $x$ from $-2$ to $2$, and label the axes.
    kind: figure
    reference: @MODULE@.parabola
    x_range: [-2, 2]
    x_label: true
    y_label: true
