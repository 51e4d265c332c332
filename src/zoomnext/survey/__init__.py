"""The rules of a survey, with no I/O."""
