import os

# Where a back end fails, the check must fail too, and not go on in this machine's own Docker.
os.environ.setdefault("GRADER_CONTAINER", "never")
