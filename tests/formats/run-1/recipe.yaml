format_version: 1
model:
  encoder: dinov2-small
  width: 4
  views:
  - 0.5
  - 1.0
  - 1.5
  merge: mhsiu
  heads: 2
  groups: 2
  group_width: 4
  frames: 1
  frame_spacing: null
  head: detail
preprocessing:
  size: 56
  resize: bicubic
weights: null
pretrained: true
freeze: all
epochs: 8
steps: 3
batch_size: 2
accumulate: 1
precision: fp32
checkpointing: false
seed: 0
loss:
  ual: power
  alpha: 2.0
  schedule: cosine
  start: 0.0
  end: 1.0
  minimum: 0.0
  maximum: 1.0
  weighted_bce: false
  iou: 1.0
optimizer:
  name: muon
  learning_rate: 0.0001
  weight_decay: 0.1
  encoder_factor: 0.1
  decoder_factor: 1.0
  schedule: linear
  warmup: 0.02
  decay_at: 0.2
augmentation:
  flip: 0.5
  rotation: 0.5
  colour: 0.5
  channel_dropout: 0.1
variants:
  crops: 0.3
  mosaics: 0.12
  backgrounds: 0.22
  night: 0.15
  banner: 0.15
validation: 0.0
validations: 30
save_every: 2
workers: 0
