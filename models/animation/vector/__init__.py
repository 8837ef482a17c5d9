"""Turns a film into keyframes, and writes those as Lottie or as SVG."""
