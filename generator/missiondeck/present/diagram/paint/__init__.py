"""Paint a diagram as SVG."""
