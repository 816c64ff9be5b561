"""Finds what the code of an answer uses, for `must_use` and `must_not_use`. Nothing is run."""
