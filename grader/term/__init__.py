"""All of a term's gradebooks together: one total for each student."""
