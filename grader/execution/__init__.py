"""Runs a submission and reports what it did, as plain data. No answer is known here."""
