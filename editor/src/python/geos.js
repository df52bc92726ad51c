/** What Python's `geos_wasm` needs besides GEOS's own functions: the steps that read or write GEOS's memory. */

/** @param {string} address Of geos-wasm. It is under the LGPL, so it stays a file of its own. */
export async function loadGeos(address) {
  /** @type {any} It throws when GEOS reports an error. */
  const geos = await (await import(address)).default();
  const memory = geos.Module;
  const reader = geos.GEOSGeoJSONReader_create();
  const writer = geos.GEOSGeoJSONWriter_create();

  /** @template T @param {number} bytes @param {(at: number) => T} use */
  function borrowing(bytes, use) {
    const at = memory._malloc(bytes);
    try {
      return use(at);
    } finally {
      memory._free(at);
    }
  }

  return {
    geos,

    /** @param {string} json In ASCII. */
    read: (json) =>
      borrowing(json.length + 1, (at) => {
        memory.stringToUTF8(json, at, json.length + 1);
        return geos.GEOSGeoJSONReader_readGeometry(reader, at);
      }),

    /** @param {number} geometry */
    write(geometry) {
      const at = geos.GEOSGeoJSONWriter_writeGeometry(writer, geometry, -1);
      const json = memory.UTF8ToString(at);
      geos.GEOSFree(at);
      return json;
    },

    /** A collection of copies. @param {number} kind @param {number[]} geometries */
    collect: (kind, ...geometries) =>
      borrowing(4 * geometries.length + 4, (at) => {
        geometries.forEach((each, index) => memory.setValue(at + 4 * index, geos.GEOSGeom_clone(each), "i32"));
        return geos.GEOSGeom_createCollection(kind, at, geometries.length);
      }),

    /**
     * Call a function that answers through pointers to numbers.
     * @param {string} name @param {number} geometry @param {number} count
     */
    measure: (name, geometry, count) =>
      borrowing(8 * count, (at) => {
        const places = Array.from({ length: count }, (_, index) => at + 8 * index);
        const answered = geos[name](geometry, ...places);
        return places.map((place) => (answered ? memory.getValue(place, "double") : NaN));
      }),
  };
}
