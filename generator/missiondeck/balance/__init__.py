"""Work out what a mission's scoring allows each side, and report it as text, JSON or a page with charts."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
