"""The network: tensors in, tensors out. Private."""
