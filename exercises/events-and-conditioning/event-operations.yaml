title: Events as sets
source: Lecture 2, slides 4-6
prompt: |
  When all outcomes are equally likely, an event is a set of outcomes, and its probability is the
  share of the outcomes that it holds. Write four functions. Each argument is a Python `set`:
  `outcomes` holds every outcome, and the events `a` and `b` are subsets of it, perhaps empty.

  Try them with the outcomes 1 to 20, $A$ from 1 to 8 and $B$ from 6 to 15.
given:
  outcomes: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
  a: [1, 2, 3, 4, 5, 6, 7, 8]
  b: [6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
questions:
  p_a:
    prompt: '`p_event(outcomes, a)` returns $P(A)$.'
    kind: function
    variable: p_event
    reference: events.p_event
    examples: [{}]
    hidden: [{a: []}, {outcomes: [1], a: [1]}]
    generate: {count: 8, reference: events.draw_event}
  p_not_a:
    prompt: '`p_complement(outcomes, a)` returns $P(\text{not } A)$.'
    kind: function
    variable: p_complement
    reference: events.p_complement
    examples: [{}]
    hidden: [{a: []}, {outcomes: [1], a: [1]}]
    generate: {count: 8, reference: events.draw_event}
  p_union:
    prompt: '`p_either(outcomes, a, b)` returns $P(A \text{ or } B)$, where "or" allows both.'
    kind: function
    variable: p_either
    reference: events.p_either
    examples: [{}]
    hidden: [{a: []}, {outcomes: [1, 2], a: [1], b: [1]}]
    generate: {count: 8, reference: events.draw_two_events}
    mistakes:
      - reference: events.p_either_counted_twice
        hint: An outcome that lies in both events is being counted twice.
  p_intersection:
    prompt: '`p_overlap(outcomes, a, b)` returns $P(A \text{ and } B)$.'
    kind: function
    variable: p_overlap
    reference: events.p_overlap
    examples: [{}]
    hidden: [{a: []}, {outcomes: [1, 2], a: [1], b: [1]}]
    generate: {count: 8, reference: events.draw_two_events}
    mistakes:
      - reference: events.p_overlap_if_independent
        hint: Multiplying works only for independent events. Count the outcomes that lie in both.
solution: |
  Build the event as a set, then divide its size by `len(outcomes)`. "Not" is `outcomes - a`, "or" is
  `a | b` and "and" is `a & b`. For the sets above, $P(A) = {{ p_a[0] }}$,
  $P(\text{not } A) = {{ p_not_a[0] }}$, $P(A \text{ or } B) = {{ p_union[0] }}$ and
  $P(A \text{ and } B) = {{ p_intersection[0] }}$.
