"""One interface over torch, ONNX Runtime and OpenVINO. Private."""
