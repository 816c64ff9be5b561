given: {distance: 150, hours: 2}   # for the prompts and the reference
# vary: {distance: {from: 100, to: 200, step: 10}}   # each student's own, with release --roster
questions:
  @NAME@:   # the student's variable
    prompt: A train covers {{ distance }} km in {{ hours }} hours. What is its mean speed, in km/h?
    kind: number
    reference: @MODULE@.speed   # or a literal, as in `answer: 75`
    # tolerance: {rel: 0.01}   # by default, three significant digits
    # unit: km/h   # an answer in another unit is converted
    mistakes:
      - reference: @MODULE@.product
        hint: Speed is distance *per* hour.
solution: |
  Divide the distance by the time: ${{ distance }} / {{ hours }} = {{ @NAME@ | sig }}$ km/h.
