# A tiny full model that needs no download and trains in seconds.
model: {encoder: test_resnet, width: 8, heads: 2, groups: 2, group_width: 4}
preprocessing: {size: 64, resize: bicubic}
pretrained: false
freeze: none
steps: 30
batch_size: 4
precision: fp32
optimizer: {learning_rate: 4e-2, encoder_factor: 1}
validations: 2
workers: 0
