# Trains nothing: fits the confidence of --weights, and its minimum, on the held-out pictures.
weights: small-1
freeze: all
outlines: false
presence: {steps: 0, validation: 0.2}
calibration: {false_alarms: 0.15}
validation: 0.08  # the photos that the bundled models did not learn from
