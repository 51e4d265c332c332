# The paper's image recipe on ResNet-50.
model: {encoder: resnet50}
