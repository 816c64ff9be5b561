"""The SQLite file that keeps submissions, observations and marks."""
