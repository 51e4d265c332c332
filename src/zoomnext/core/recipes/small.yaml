# The first default model, small-1: the paper's units on a frozen DINOv2-small.
model: {encoder: dinov2-small, groups: 4, head: detail}
preprocessing: {size: 308, resize: bicubic}
freeze: all
epochs: 8
loss: {iou: 1}
optimizer:
  name: muon
  learning_rate: 2e-3
  weight_decay: 0.1
  schedule: linear
  warmup: 0.02
  decay_at: 0.2
augmentation: {channel_dropout: 0.1}
variants: {crops: 0.3, mosaics: 0.12, backgrounds: 0.22, night: 0.15, banner: 0.15}
validation: 0.08
save_every: 50
workers: 0
