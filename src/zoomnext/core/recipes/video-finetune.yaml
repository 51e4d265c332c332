# The paper's video model, step 2: clips of 5 frames. Give step 1's result as --weights.
model: {frames: 5, frame_spacing: 0.2}  # MoCA-Mask labels every fifth frame
epochs: 10
batch_size: 2
optimizer: {schedule: constant, encoder_factor: 0.1, decoder_factor: 0.1}
