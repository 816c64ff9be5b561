"""The local web page on which people mark: `grader.review.server.review` serves it."""
