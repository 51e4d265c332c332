"""Scoring protocols, tables, plots and explanations. Private."""
