"""Plane geometry, done by GEOS: through shapely on a computer, and through geos-wasm in the editor."""
