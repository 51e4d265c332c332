"""The training loop, its losses and run folders. Private."""
