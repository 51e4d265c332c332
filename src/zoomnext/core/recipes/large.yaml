# The bundled model with the best masks: the paper's units on DINOv2-large, with adapters.
# Train it on a GPU, with --as bursts.
model: {encoder: dinov2-large, groups: 4, head: detail}
preprocessing: {size: 392, resize: bicubic}
freeze: all
adapter_rank: 8
epochs: 4
batch_size: 12
loss: {iou: 1}
optimizer:
  name: muon
  learning_rate: 2e-3
  encoder_factor: 0.25
  weight_decay: 0.1
  schedule: linear
  warmup: 0.03
  decay_at: 0.2
augmentation: {rotation: 0.25, colour: 0.3, zoom: 0.4}
variants: {crops: 1, mosaics: 0.6, backgrounds: 0.3, night: 0.12, banner: 0.1}
presence: {steps: 0, validation: 0.2}
calibration: {false_alarms: 0.15}
validation: 0.08
validations: 1
save_every: 500
workers: 8
