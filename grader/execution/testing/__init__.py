"""The second confined process, in which pytest runs an instructor's tests on a student's code."""
