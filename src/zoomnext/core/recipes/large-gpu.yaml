# large with adapters on all three views, for a GPU.
extends: base-gpu
weights: large
epochs: 8
batch_size: 8
checkpointing: true
