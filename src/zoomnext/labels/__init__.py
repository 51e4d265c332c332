"""Label formats, and finding data sets. Private."""
