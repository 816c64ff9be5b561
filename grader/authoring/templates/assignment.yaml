# yaml-language-server: $schema=../../.schemas/assignment.json
title: @ASSIGNMENT@
mode: graded   # or practice, in which handouts carry the answers and explain everything
# exercises: [first, second]   # the order; by default, every file here by name
# files: [measurements.csv]    # from exercises/data/, placed beside every submission
# limits: {cell_seconds: 30, total_seconds: 120, memory_mb: 2048}
# due: {at: 2027-03-04 23:59 Europe/Oslo, grace_minutes: 15, penalty_per_day: 0.1}
# hand_in: {attempts: 3}       # opens it on `grader serve`
