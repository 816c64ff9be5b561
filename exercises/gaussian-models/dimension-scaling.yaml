title: The cost of another dimension
source: Lecture 1, section E.2.1
given: {side: 10, dimensions: 3, feature_counts: [1, 2, 3], points_1d: 1000}
prompt: Each feature that you measure adds a dimension to the space in which your data lie.
questions:
  cube_volume:
    prompt: What is the volume of a cube of side {{ side }} in {{ dimensions }} dimensions?
    kind: integer
    guessable: true
    reference: separation.cube_volume
  boundary_dimensions:
    prompt: |
      A smooth boundary divides the space between two classes. List how many dimensions the boundary
      itself has when the number of features is each of {{ feature_counts }}.
    kind: array
    reference: separation.boundary_dimensions
    tolerance: {abs: 0}
    mistakes:
      - reference: separation.dimensions_of_the_space
        hint: Those are the dimensions of the whole space. What does it take to cut a line in two?
  points_2d:
    prompt: |
      You find that {{ points_1d }} points, evenly spaced along a line, trace a density smoothly enough.
      How many points does it take to cover a square, with sides as long as that line, at the same spacing?
    kind: integer
    reference: separation.points_in_a_plane
    mistakes:
      - reference: separation.twice_the_points
        hint: That covers the two axes, but not the square between them.
solution: |
  A cube of side $d$ in $n$ dimensions has volume $d^n$, here {{ cube_volume }}. A boundary is given by
  one equation, which takes away one dimension. It is a point on a line, a curve in a plane and a
  surface in space: {{ boundary_dimensions }}.

  The number of points grows like the volume, so the square needs
  ${{ points_1d }}^2 = {{ points_2d }}$. This is why histograms soon run out of data as features are added,
  and why we fit a model with a few parameters instead.
