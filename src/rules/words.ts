/** The form in which two names are compared: case, spacing, curly quotes and Unicode composition do not matter. */
export const comparable = (name: string): string =>
  name.normalize("NFKC").replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, " ").trim().toLowerCase();

/** The entries of a typed list, whichever commas, semicolons or line breaks divide them. */
export const splitList = (text: string): string[] =>
  text
    .split(/[,;，；、،؛\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean);
