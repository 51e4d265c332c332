# What `train` does by default: adapt the default model's decoder to your labels.
weights: small
freeze: all
epochs: 5
batch_size: 4
loss: {iou: 1}
optimizer:
  name: muon
  learning_rate: 1e-3
  schedule: linear
  warmup: 0.05
  decay_at: 0.05
augmentation: {channel_dropout: 0.1}
validation: 0.15
save_every: 50
workers: 0
