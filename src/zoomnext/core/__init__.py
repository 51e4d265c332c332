"""Errors, messages, atomic writes, optional imports and typed settings. Private."""
