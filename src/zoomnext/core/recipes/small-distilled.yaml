# The bundled default model: large's recipe on DINOv2-small, with large as its teacher.
extends: large
model: {encoder: dinov2-small}
preprocessing: {size: 308}
adapter_rank: 16
teacher: large
epochs: 8
batch_size: 16
