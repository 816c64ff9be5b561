"""Turns files and folders into submissions, and submissions into cells."""
