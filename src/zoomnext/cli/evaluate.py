def evaluate() -> None:
    """Score weights or saved maps on labelled data sets."""
