"""Files of pytest functions: what is in them, and how much of that a handout gets."""
