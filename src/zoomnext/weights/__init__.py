"""Finding and reading weights files, without torch; the bundled models. Private."""
