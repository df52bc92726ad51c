// The builder fills these in.

/** The files that Python's worker fetches, with their sizes in bytes. */
declare const DOWNLOADS: Record<string, number>;
/** Every file of the build, with its digest. Only the service worker has it. */
declare const BUILD: Record<string, string>;
