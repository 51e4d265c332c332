"""Segmenter, its results and batch jobs. Private."""
