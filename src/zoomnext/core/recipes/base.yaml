# The bundled base model: the paper's units on a frozen DINOv2-base.
model: {encoder: dinov2-base, groups: 4, head: detail}
preprocessing: {size: 280, resize: bicubic}
freeze: all
epochs: 5
loss: {iou: 1}
optimizer:
  name: muon
  learning_rate: 2e-3
  weight_decay: 0.1
  schedule: linear
  warmup: 0.02
  decay_at: 0.2
augmentation: {channel_dropout: 0.1}
variants: {crops: 0.08, mosaics: 0.03, backgrounds: 0.13, night: 0.2, banner: 0.2}
validation: 0.08
save_every: 50
workers: 0
