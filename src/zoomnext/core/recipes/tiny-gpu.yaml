# small-gpu on one smaller view, with trap's kind of presence head. Train it with --as bursts.
extends: small-gpu
weights: small-1
model: {views: [1]}
preprocessing: {size: 252}
presence: {steps: 800, retakes: 1, visits: 0.7, photos: 0.5, backdrops: 0.5}
# At 1%, one of the held-out empty pictures would set the minimum by itself.
calibration: {false_alarms: 0.03, staged: 0.2}
