# small with adapters on all three views, for a GPU.
weights: small
freeze: all
adapter_rank: 32
drop_path: 0.1
epochs: 30
batch_size: 32
loss: {iou: 1}
optimizer:
  name: muon
  learning_rate: 1e-3
  encoder_factor: 0.3
  weight_decay: 0.1
  clip: 1
  schedule: linear
  warmup: 0.02
  decay_at: 0.2
augmentation: {rotation: 0.3, zoom: 0.5, colour: 0.7, colour_strength: 2}
variants: {crops: 0.3, mosaics: 0.5, backgrounds: 0.15, night: 0.1, banner: 0.1}
presence: {steps: 0, validation: 0.2}
calibration: {false_alarms: 0.15}
validation: 0.08
validations: 4
save_every: 1000
workers: 4
