"""A network as a graph for OpenVINO or ONNX Runtime, and the files that hold one. Private."""
