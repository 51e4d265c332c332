# The bundled camera-trap model: small, with a presence head. Train it with --as bursts.
weights: small-1
freeze: all
outlines: false
presence:
  steps: 800
  validation: 0.2
  passers_by: true
  retakes: 1
  visits: 0.7
  photos: 0.5
  backdrops: 0.5
  framings: 2
  passings: 0.75
  herds: 0.6
# At 1%, one of the held-out empty pictures would set the minimum by itself.
calibration: {false_alarms: 0.03, staged: 0.2}
validation: 0.08  # the photos that small did not learn from
