"""The model comes in; what a reader sees goes out, as words and safe HTML. Pages and cards lay out the same views."""
