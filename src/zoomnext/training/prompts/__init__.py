"""Training the network that outlines an animal from a prompt."""
