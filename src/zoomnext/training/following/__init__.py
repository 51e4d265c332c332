"""Training the network that weighs the cues to a followed animal."""
