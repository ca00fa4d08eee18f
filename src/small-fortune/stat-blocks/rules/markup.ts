// Markdown, BBCode and the like, as chat programs, forums and note apps leave them in pasted text.
import { INVISIBLE } from "../../../common/words";

const TAG = String.raw`\[\/?(?:[biu]|h[1-6]|[ou]l|li|list|quote|code|center|size|color|font|url|spoiler)(?:=[^[\]]{1,200})?\]`;
const LINK = /\[([^[\]]+)\]\(https?:[^\s()[\]]*\)/g;
const TAGS = new RegExp(TAG, "gi");
const EMPHASIS = /(?<![\p{L}\p{N}])([*_`])(?! )([^*_`]+)(?<! )\1(?![\p{L}\p{N}])/gu;
/** A mark that Markdown escapes, or its line break. A doubled backslash belongs to a name in quotes. */
const ESCAPE = /(\\\\)|\\(?=[-+.!#()[\]]|$)/g;
/** What a chat program puts before and after a message: "[9:14 PM] Dave: " and "(edited)". */
const CHAT = /^\[[^\]]{0,16}\d:\d\d[^\]]{0,16}\] [^:]{1,40}: | ?\(edited\)$/g;
const LIGATURE = /[\ufb00-\ufb06]/g;
const ANY_MARKUP = new RegExp(
  String.raw`\*\*|__|\\|(?<![\p{L}\p{N}])[*_\x60]|\]\(|${TAG}|^\(?edited\)?$|\(edited\)$|${INVISIBLE.source}|${LIGATURE.source}`,
  "iu",
);

/** Whether some of this text might be taken for markup. */
export const hasMarkup = (text: string): boolean => ANY_MARKUP.test(text);

/** A line without emphasis, tags, invisible marks and odd spaces. */
export const tidy = (line: string): string =>
  line
    .replace(INVISIBLE, "")
    .normalize("NFC")
    .replace(LIGATURE, (letters) => letters.normalize("NFKC"))
    .replace(ESCAPE, "$1")
    .replace(/^\s*\[(?:\*|li)\]/i, "- ")
    .replace(TAGS, "")
    .replace(LINK, "$1")
    .replace(/\*\*|__/g, "")
    .replace(/\s+/g, " ")
    .replace(EMPHASIS, "$2")
    .trim()
    .replace(CHAT, "");

/** The emphasis of a whole line. */
export function styleOf(line: string): "bold" | "italic" | "plain" {
  if (/^(?:\*\*|__|\[b\])/i.test(line)) return /[*_\]]$/.test(line) ? "bold" : "plain";
  return /^(?:([*_])[^*_ ][^*_]*\1|\[i\].*\])$/i.test(line) ? "italic" : "plain";
}
