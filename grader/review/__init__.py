"""`grader review`: the web application for one person, on their own machine."""
