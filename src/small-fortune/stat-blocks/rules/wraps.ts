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

/** No page is so narrow that it breaks a line with fewer characters than this. */
const NARROWEST = 30;
const PREPOSITION = / (?:of|to|in|on|at|by|for|from|with)$/;

/** Whether a bare line under the heading `key` is the rest of the line above. */
function continues(key: string, above: Line, { text }: Line, inline: boolean): boolean | "perhaps" {
  const before = contentOf(above);
  // Among words that are all in lower case, a small letter shows nothing.
  const midSentence = startsSmall(text) && /\p{Lu}/u.test(before) && !/[.!?]$/.test(before);
  if (key === "concept" || key === "description") {
    return (
      breaksOff(above) || runsOn(above) || PREPOSITION.test(before) || (startsSmall(text) && !/[.!?]$/.test(before))
    );
  }
  if (!(key in LISTS)) return false;
  if (breaksOff(above)) return true;
  if (runsOn(above)) return false;
  if (!isLevelled(key)) {
    if (inline) return (midSentence || PREPOSITION.test(before)) && "perhaps";
    return midSentence && (!!above.bullet || before.split(" ").length > 4);
  }
  if (text.startsWith("(")) return true;
  if (!inline && !above.bullet) return false;
  const pieces = splitAt(before, COMMAS + SEMICOLONS).map((piece) => statesLevel(key, piece));
  if (pieces.at(-1)) return !!above.bullet && midSentence && !statesLevel(key, text);
  if (/^\p{Nd}/u.test(text) || (above.bullet && midSentence)) return true;
  // "Fast" and "Talk 2" are one Skill, but "Law" and "Ride 2" are two.
  return (midSentence || (pieces.includes(true) && /\p{Nd}/u.test(text))) && "perhaps";
}

/** The lines with their breaks mended. `guessed` hears of each that is joined on a guess. */
export function unwrapped(body: Line[], guessed: (line: Line) => void): Line[] {
  const lines: Line[] = [];
  let heading: Line | undefined;
  for (const [at, line] of body.entries()) {
    const [above, last] = [body[at - 1], lines.at(-1)];
    const open = heading && above && last && !last.doubt && contentOf(above) && isBare(line) && !line.doubt;
    const joins = open && continues(heading?.key ?? "", above, line, !!heading?.rest);
    // A hyphen at the end of a line may belong to the word, or only break it.
    if (open && heading?.key !== "description" && /\p{L}-$/u.test(above.text)) {
      last.doubt = "unclear";
      lines.push({ ...line, doubt: "unclear" });
    } else if (!open || !joins) lines.push({ ...line });
    else if (joins === "perhaps" && above.text.length < NARROWEST) lines.push({ ...line, doubt: "wrap" });
    else {
      if (joins === "perhaps") guessed(line);
      last.text += ` ${line.text}`;
      if (last.key) last.rest += ` ${line.text}`;
    }
    if (line.key) heading = line;
  }
  return lines;
}
