"""Batch jobs: many files in, one output folder that survives interruptions. Private."""
