"""Weights files: ours, the authors', the hub's and the bundled ones. Private."""
