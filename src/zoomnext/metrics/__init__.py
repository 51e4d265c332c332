"""The field's metrics: arrays in, numbers out. Private."""
