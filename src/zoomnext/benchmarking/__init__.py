"""`zoomnext bench`: each backend timed in turn with the baseline. Private."""
