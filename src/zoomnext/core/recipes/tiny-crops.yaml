# Half of the bundled tiny: small on one view, with many crops and slower adapters.
extends: tiny
weights: small
loss: {maximum: 2}
optimizer: {encoder_factor: 0.15}
variants: {crops: 1.5, mosaics: 0.2, backgrounds: 0.15, night: 0.06, banner: 0.06}
presence: {steps: 0}
calibration: {pictures: 0}
