"""Pages, grades.csv and terminal output, all from the records in `grader.result`."""
