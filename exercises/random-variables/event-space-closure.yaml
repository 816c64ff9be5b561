title: Is it an event space?
source: Lecture 5, slide 3
given:
  outcomes: [HH, HT, TH, TT]
  family: [[], [HH, HT], [TH, TT], [HH, HT, TH, TT]]
prompt: |
  A family of subsets of a finite sample space is an *event space* if all of these hold:

  1. The empty set is in the family.
  2. With any set, its complement in the sample space is in the family.
  3. With any two sets, their union is in the family.

  For two tosses of a coin, the sample space is `{{ outcomes }}`.
questions:
  four_sets_valid:
    prompt: |
      Write `is_event_space(outcomes, family)`, which returns `True` or `False`. The sample space
      `outcomes` is a list of strings. `family` is a list of subsets, each a list of outcomes in any
      order. Try it on the two tosses, with the family `{{ family }}`.
    kind: function
    variable: is_event_space
    points: 2
    all_or_nothing: true
    reference: sample_spaces.is_event_space
    examples: [{}]
    hidden:
      - {family: []}
      - {family: [[], [TT, TH, HT, HH]]}
      - {family: [[], [HH, HT], [HH, HT, TH, TT]]}
      - {family: [[HH, HT], [TH, TT], [HH, HT, TH, TT]]}
      - {outcomes: [a, b, c], family: [[], [a], [b], [b, c], [a, c], [a, b, c]]}
    generate: {count: 8, reference: sample_spaces.draw_family}
    mistakes:
      - reference: sample_spaces.unions_unchecked
        hint: A family can hold every complement and still lack a union. Check each pair of sets.
  three_sets_valid:
    prompt: For the two tosses, is `{{ family }}` an event space?
    kind: choice
    reference: sample_spaces.is_event_space
    given:
      family: [[], [HH, HT], [HH, HT, TH, TT]]
solution: |
  Turn each list into a `frozenset`, so that order does not matter, and test the three rules in turn.

  The family of four passes. "First toss heads" and "first toss tails" are each other's complement, as
  are the empty set and the whole space, and no union gives anything new. The family of three holds all
  its unions, but lacks the complement of "first toss heads". It would let you ask whether that event
  happened, yet not whether it failed to.
