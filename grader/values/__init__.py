"""Answers as data: reading them, tolerances, comparison and formulas. No kind is known here."""
