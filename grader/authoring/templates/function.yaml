questions:
  @NAME@:   # the student's function
    prompt: Write `@NAME@(a, b)`, which returns how far apart two numbers are.
    kind: function
    reference: @MODULE@.distance
    examples: [{a: 7, b: 3}]   # students may see these
    hidden: [{a: 3, b: 7}, {a: 0, b: 0}]   # edge cases
    generate: {count: 10, inputs: {a: {uniform: [-10, 10]}, b: {uniform: [-10, 10]}}}
