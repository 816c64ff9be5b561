"""The code that runs beside a student's, in both engines. Of ours it imports only `grader.plain`.

Nothing here is trusted: a student who rewrites it can only misreport their own answers.
"""
