"""`grader serve`: the web application for a whole course, with the processes behind it."""
