"""Training the bundled head that tells animals, people and vehicles apart."""
