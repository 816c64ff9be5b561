"""Finds pairs of submissions that share what few others have. It only ever reads the marks."""
