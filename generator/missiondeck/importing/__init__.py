"""Draft missions from a Word, Markdown or plain text document. It works on bytes in memory."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
