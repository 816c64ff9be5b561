"""The grading run: plan, observe, judge, store, report."""
