"""From a key and a submission to a job, and from what the job showed to marks."""
