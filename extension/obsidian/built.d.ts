// Put in by scripts/obsidian.ts, since only main.js, manifest.json and styles.css are installed.

/** The text of each bundled file, by its path. */
declare const ORRERY_BUNDLED: Record<string, string>;
/** The playtester's style sheet, which must stay out of the app's own document. */
declare const ORRERY_STYLES: string;
