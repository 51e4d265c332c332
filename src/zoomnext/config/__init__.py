"""Typed settings: models and recipes. Private."""
