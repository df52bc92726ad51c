/** The files that the worker fetches, with their sizes in bytes. The builder fills it in. */
declare const DOWNLOADS: Record<string, number>;
