# The bundled model with the best masks: base's recipe on DINOv2-large. Train it with --as bursts.
extends: base
model: {encoder: dinov2-large}
preprocessing: {size: 224}
final_size: 392  # encoding the training pictures at this size would take three times as long
presence: {steps: 0, validation: 0.2}
calibration: {false_alarms: 0.15, pictures: 160}
