"""Reads a course's files into a typed model, and works out its answers."""
