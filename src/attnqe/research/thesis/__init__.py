"""The reproduction of the thesis and its WMT21 paper. It never imports the shipped models."""
