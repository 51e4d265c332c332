"""The files that describe a job, one format each."""
