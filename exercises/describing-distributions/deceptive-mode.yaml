title: A misleading peak
source: Lecture 3, section the mode
given:
  edges: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
  counts: [3, 18, 11, 8, 11, 14, 8, 7, 11, 9]
  cut: 2
prompt: |
  The table sorts {{ counts | sum }} measurements into bins. None fell exactly on an edge.

  {{ [edges[:-1], edges[1:], counts] | table(["lower edge", "upper edge", "count"]) }}
questions:
  modal_bin:
    prompt: Which bin holds the mode of the histogram? Give its edges as `[lower, upper]`.
    kind: array
    reference: summaries.modal_bin
  share_above_two:
    prompt: What share of the measurements is greater than {{ cut }}?
    kind: probability
    reference: summaries.share_above
    mistakes:
      - reference: summaries.share_above_with_bin_below
        hint: You have counted the bin that ends at {{ cut }}. Its measurements are smaller than that.
solution: |
  The fullest bin runs from {{ modal_bin[0] }} to {{ modal_bin[1] }} and holds {{ counts | max }}
  measurements. Yet the bins from {{ cut }} upwards hold {{ share_above_two | percent }} of them all. A
  mode depends on one bin alone, so a narrow peak can put it far from the bulk of the data.
