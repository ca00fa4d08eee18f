/** Soft hyphens, marks of direction and the like, which copied text carries unseen. Those that join letters are kept. */
export const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

/** The form in which two names are compared: case, spacing, curly quotes and Unicode composition do not matter. */
export const comparable = (name: string): string =>
  name
    .replace(INVISIBLE, "")
    .normalize("NFKC")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();

/** For a list to choose from. Foundry's collections are in no order that a person could search. */
export const byName = <Named extends { name: string }>(all: readonly Named[]): Named[] =>
  all.toSorted((a, b) => a.name.localeCompare(b.name));

/** The entries of a typed list, whichever commas, semicolons or line breaks divide them. */
export const splitList = (text: string): string[] =>
  text
    .split(/[,;，；、،؛\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean);
