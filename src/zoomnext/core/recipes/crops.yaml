# The bundled small: small-1, trained on with five times as many crops.
extends: small
weights: small-1
epochs: 2
optimizer: {learning_rate: 7e-4}
variants: {crops: 1.5, mosaics: 0.2, backgrounds: 0.25, night: 0.06, banner: 0.06}
