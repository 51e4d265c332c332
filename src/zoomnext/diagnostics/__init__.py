"""`zoomnext bench` and `explain`: how fast a model is, and what it sees. Private."""
