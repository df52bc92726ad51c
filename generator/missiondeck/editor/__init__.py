"""What the browser editor calls. Each function takes a `Workspace` and plain values, and gives plain values."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
