"""`grader import`: turns an assignment of nbgrader, Otter or okpy into specs and tests."""
