"""Compile a mission's scoring once, into a program that Python, the browser and Z3 all read."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
