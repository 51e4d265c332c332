"""From a prediction to individuals, tracks and measurements. Private."""
