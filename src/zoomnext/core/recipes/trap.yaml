# The first camera-trap model, trap-1: small-1, with a presence head. Train it with --as bursts.
weights: small-1
freeze: all
outlines: false
presence: {steps: 800, validation: 0.2, retakes: 1, visits: 0.7, photos: 0.5, backdrops: 0.5}
# Two thirds of the empty pictures are staged, and easier: 1% of all is about 3% of the real ones.
calibration: {false_alarms: 0.01, staged: 0.2}
validation: 0.08  # the photos that small did not learn from
