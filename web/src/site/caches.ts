// Caches belong to the whole origin, which other apps and other copies of this one may share. So
// each name holds the address of this copy. `root` is the site's folder, ending in a slash.

export function appCachePrefix(root: string): string {
  return `ringwalk ${root} app `;
}

/** The cache for what a language downloads. The checker fills it, and updates keep it. */
export function languageCacheName(root: string, language: string): string {
  return `ringwalk ${root} ${language}`;
}

/** The address of the site's folder, which holds every page. */
export function siteRoot(): string {
  return new URL('./', location.href).href;
}
