"""One module for each bundled assignment, named after it. None imports `reference`.

Each has these, keyed by `exercise.question`:

`second_route()`
    Every computed answer, reached another way. A function's is the list of its examples' results.
    Where a value does not suit, as for a figure, give a predicate on the published key.
`PRINTED`
    The figures that the lecture prints, as text, which the key must match to the digits given.
    Lists and dicts of such text, booleans and options are compared as they stand.
`ERRATA`
    Printed figures that are not the key. A student who gives one must be told why.
`MISCONCEPTIONS`
    Pairs of a question and a wrong value that one of its mistakes must have.
"""
