// Joins the lines that a narrow page has broken.
import { isLevelled, statesLevel } from "./entry";
import { LISTS } from "./format";
import { isBare, type Line } from "./lines";
import { COMMAS, leavesBracketOpen, SEMICOLONS, splitAt, startsSmall } from "./scan";

const contentOf = (line: Line): string => (line.key ? line.rest : line.text);

export const runsOn = ({ text }: Line): boolean => (COMMAS + SEMICOLONS).includes(text.slice(-1));

/** Whether a line plainly stops in the middle of something. */
export const breaksOff = ({ text }: Line): boolean =>
  / (?:an?|the|and|or|my|our|their)$/.test(text) || leavesBracketOpen(text);

/** Whether a bare line under the heading `key` is the rest of the line above. */
function continues(key: string, above: Line, { text }: Line, inline: boolean): boolean {
  const before = contentOf(above);
  // Among words that are all in lower case, a small letter shows nothing.
  const midSentence = startsSmall(text) && /\p{Lu}/u.test(before) && !/[.!?]$/.test(before);
  if (key === "concept" || key === "description")
    return breaksOff(above) || (startsSmall(text) && !/[.!?]$/.test(before));
  if (!(key in LISTS)) return false;
  if (breaksOff(above)) return true;
  if (runsOn(above)) return false;
  const wrapping = inline || above.bullet;
  if (!isLevelled(key)) return midSentence && (wrapping || before.split(" ").length > 4);
  if (text.startsWith("(")) return true;
  if (!wrapping) return false;
  const pieces = splitAt(before, COMMAS + SEMICOLONS).map((piece) => statesLevel(key, piece));
  if (pieces.at(-1)) return above.bullet && midSentence && !statesLevel(key, text);
  return midSentence || /^\p{Nd}/u.test(text) || (pieces.includes(true) && /\p{Nd}/u.test(text));
}

export function unwrapped(body: Line[]): Line[] {
  const lines: Line[] = [];
  let heading: Line | undefined;
  for (const [at, line] of body.entries()) {
    const [above, last] = [body[at - 1], lines.at(-1)];
    const open = heading && above && last && !last.doubt && contentOf(above) && isBare(line) && !line.doubt;
    // A hyphen at the end of a line may belong to the word, or only break it.
    if (open && heading?.key !== "description" && /\p{L}-$/u.test(above.text)) {
      last.doubt = "unclear";
      lines.push({ ...line, doubt: "unclear" });
    } else if (open && continues(heading?.key ?? "", above, line, !!heading?.rest)) {
      last.text += ` ${line.text}`;
      if (last.key) last.rest += ` ${line.text}`;
    } else lines.push({ ...line });
    if (line.key) heading = line;
  }
  return lines;
}
