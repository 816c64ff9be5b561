"""The code that runs beside a student's. Of ours it imports only `grader.values.plain`.

Nothing here is trusted: a student who rewrites it can only misreport their own answers.
"""
