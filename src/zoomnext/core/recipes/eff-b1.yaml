# The paper's image recipe on EfficientNet-B1.
model: {encoder: tf_efficientnet_b1}
