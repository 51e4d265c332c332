# The bundled fast model: small-distilled on one view, with trap's kind of presence head.
extends: small-distilled
model: {views: [1]}
preprocessing: {size: 280}
presence: {steps: 800, retakes: 1, visits: 0.7, photos: 0.5, backdrops: 0.5}
calibration: {false_alarms: 0.01, staged: 0.2}
