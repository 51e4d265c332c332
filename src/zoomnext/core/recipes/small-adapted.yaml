# The bundled default model: small-1's decoder on tiny's encoder, with further adapters.
weights: small-1
encoder_weights: tiny
preprocessing: {size: 224}
final_size: 308  # training at this size would take twice as long
freeze: all
adapter_rank: 16
adapter_blocks: 6
steps: 700
batch_size: 6
loss: {iou: 1, minimum: 0.5}
optimizer:
  name: muon
  learning_rate: 7e-4
  encoder_factor: 0.4
  weight_decay: 0.1
  schedule: linear
  warmup: 0.02
  decay_at: 0.2
augmentation: {rotation: 0.15, zoom: 0.6}
variants: {crops: 0.3, mosaics: 0.1, backgrounds: 0.18, night: 0.2, banner: 0.15}
calibration: {pictures: 0}
validation: 0.08
validations: 2
save_every: 50
workers: 0
