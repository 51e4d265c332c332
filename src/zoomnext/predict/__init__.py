"""`Segmenter`, the one way from a picture to its prediction. Private."""
