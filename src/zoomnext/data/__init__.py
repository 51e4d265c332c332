"""Data sets: finding pairs, reading labels, clips and augmentation. Private."""
