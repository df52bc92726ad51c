"""The frozen types of a pack, which know no file and no output.

A field's docstring is its entry in the JSON Schema and in the manual's format reference.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
