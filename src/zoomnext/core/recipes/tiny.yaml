# The first fast model, tiny-1: small-1 on one smaller view, with adapters and a presence head.
# Train it with --as bursts.
weights: small-1
model: {views: [1]}
preprocessing: {size: 252}
freeze: all
adapter_rank: 16
epochs: 3
loss: {iou: 1}
optimizer:
  name: muon
  learning_rate: 1e-3
  encoder_factor: 0.3
  weight_decay: 0.1
  schedule: linear
  warmup: 0.02
  decay_at: 0.2
augmentation: {rotation: 0, zoom: 0.4}
variants: {crops: 0.3, mosaics: 0.25, backgrounds: 0.1, night: 0.15, banner: 0.15}
presence: {steps: 800, validation: 0.2, retakes: 1, visits: 0.7, photos: 0.5, backdrops: 0.5}
# At 1%, one of the held-out empty pictures would set the minimum by itself.
calibration: {false_alarms: 0.03, staged: 0.2}
validation: 0.08
save_every: 50
workers: 0
