# The bundled base model: large's recipe on DINOv2-base, with large as its teacher.
extends: large
model: {encoder: dinov2-base}
preprocessing: {size: 280}
teacher: large
epochs: 5
batch_size: 16
