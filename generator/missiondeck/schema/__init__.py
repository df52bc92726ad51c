"""Write the JSON Schema and the manual's format reference from the model's own descriptions."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
