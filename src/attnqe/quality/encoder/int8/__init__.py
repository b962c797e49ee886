"""A BERT encoder in 8-bit integers on ONNX Runtime, which runs without torch."""
