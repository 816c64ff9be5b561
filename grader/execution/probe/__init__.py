"""The code that runs beside a student's. Of ours it imports only `values.plain` and `time_limit`.

Nothing here is trusted: a student who rewrites it can only misreport their own answers.
"""
