"""A pack's frozen releases, what is still a draft, and the fingerprints of its cards."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
