"""Turn the model into what a player reads. Pages and cards lay out the same views."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
