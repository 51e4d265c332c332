# base with adapters on all three views, for a GPU.
extends: small-gpu
weights: base-1
adapter_rank: 16
epochs: 15
batch_size: 16
