# The paper's image recipe on EfficientNet-B4.
model: {encoder: tf_efficientnet_b4}
