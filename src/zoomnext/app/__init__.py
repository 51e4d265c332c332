"""The local web page, a thin shell over prediction jobs. Private."""
