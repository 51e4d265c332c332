# The bundled model with the best masks: base on larger views. Run it with --as bursts.
# Nothing trains: on the photos that base learnt from, more epochs lower the held-out scores.
extends: calibrate
weights: base-1
preprocessing: {size: 448}
calibration: {pictures: 160}
