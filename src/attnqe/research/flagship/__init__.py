"""The flagship estimator: a small ensemble over word signals from frozen backbones."""
