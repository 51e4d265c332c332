# The bundled video model: small-1, with the temporal step. Train it with --as video, on
# sequences and on stills: without stills it loses its accuracy on whatever does not move.
weights: small-1
model: {frames: 5, frame_spacing: 0.2}  # DAVIS, at every fifth frame
freeze: all
freeze_merging: true
epochs: 8
batch_size: 2
loss: {iou: 1}
optimizer:
  learning_rate: 3e-4  # faster, and the motion cues drown the features that they are added to
  decoder_factor: 3
  schedule: linear
  warmup: 0.05
  decay_at: 0.3
validation: 0.15
save_every: 50
workers: 0
