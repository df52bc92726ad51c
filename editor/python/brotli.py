"""Stands in for the compiled library, which has no wheel for browsers, so that fontTools can read a WOFF2 font."""

import brotli_js
from pyodide.ffi import to_js


class Decompressor:
    def process(self, data: bytes, output_buffer_limit: int = 0) -> bytes:
        return bytes(brotli_js.decompress(to_js(data)).to_bytes())

    def is_finished(self) -> bool:
        return True
