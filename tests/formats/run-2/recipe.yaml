format_version: 2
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
  presence: false
  context: 0
preprocessing:
  size: 56
  resize: bicubic
weights: /start.safetensors
pretrained: true
freeze: all
freeze_merging: false
outlines: true
epochs: 5
steps: 40
batch_size: 4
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
  own: null
  iou: 1.0
optimizer:
  name: muon
  learning_rate: 0.001
  weight_decay: 0.0
  encoder_factor: 0.1
  decoder_factor: 1.0
  schedule: linear
  warmup: 0.05
  decay_at: 0.05
augmentation:
  flip: 0.5
  rotation: 0.5
  colour: 0.5
  channel_dropout: 0.1
variants:
  crops: 0.0
  mosaics: 0.0
  backgrounds: 0.0
  night: 0.0
  banner: 0.0
presence:
  steps: 600
  learning_rate: 0.003
  validation: null
  retakes: 0.1
  visits: 0.05
  photos: 1.0
  backdrops: 0.3
calibration:
  false_alarms: 0.05
  pictures: 600
  staged: 0.0
validation: 0.15
validations: 30
save_every: 50
workers: 0
