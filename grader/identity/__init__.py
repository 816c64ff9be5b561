"""Whose work a submission is, which attempt counts, and how late it is."""
