// Reads what follows `/fortune` or stands in a link's brackets: `Burglary; difficulty=1; note=The vault`.
import { signOf } from "../../common/numbers";
import { comparable, INVISIBLE } from "../../common/words";
import { readVisibility } from "../../foundry/audience";
import { refuse, shortText } from "../../foundry/text";
import { readDice, readDifficulty, readRank } from "../../small-fortune/rolls/choice";

const MAX_TEXT = 600;

type Parts = { main: string } & Record<string, string | undefined>;

/** The main part and the named ones. A piece with no "=" goes on the part before it, so a note may hold a ";". */
export function readParts(text: string, known: readonly string[]): Parts {
  if (text.length > MAX_TEXT) refuse("SF.Refusal.Long", { max: MAX_TEXT });
  const [main = "", ...named] = `;${text}`
    .replace(INVISIBLE, "")
    .replace(/\s+/g, " ")
    // After a part's own name, a colon or a number will do without "=".
    .replace(new RegExp(`((?:^; ?\\d+ |[;；,] ?)(?:${known.join("|")}))(?: ?:| (?=\\d))`, "gi"), "$1=")
    .split(new RegExp(`[;；,] ?(?=\\p{L}+ ?=)| (?=(?:${known.join("|")}) ?=)`, "iu"));
  const tidy = (part: string) => part.replace(/^[;；\s]+|[;；\s]+$/g, "");
  const parts: Parts = { main: tidy(main) };
  for (const part of named) {
    const [given = "", ...value] = part.split("=");
    const name = comparable(given);
    if (!known.includes(name)) refuse("SF.Link.UnknownPart", { name, known: known.join(", ") });
    if (name in parts) refuse("SF.Unread.again", { text: name });
    parts[name] = tidy(value.join("="));
  }
  return parts;
}

/** "5", "5d6" or "5 dice", then perhaps a label. */
const COUNT = /^([+＋−\p{Pd}]?[\d０-９]+(?:[.,]\d+)?)(?: ?(?:d6|dice|die|d))?(?: (.*))?$/iu;

export function readRoll(text: string) {
  const parts = readParts(text, ["difficulty", "target", "visibility", "note"]);
  const [what = "", ...label] = parts.main.split(/(?:^|\s|(?<=\d))#/);
  const [, count, words = ""] = COUNT.exec(what.trim()) ?? [];
  // "5 - 1", "5d6+1" and "5d8" are no title and no Skill: each is refused as the dice count that it was meant to be.
  if (signOf(words) || (!count && /^\d+(?:d\d|[+-]\d)/i.test(what.trim()))) readDice(what);
  const { difficulty = 0, target, visibility, note = [words, ...label].join(" ") } = parts;
  return {
    dice: count === undefined ? null : readDice(count),
    skill: count === undefined ? shortText(what) : "",
    difficulty: readDifficulty(difficulty),
    target: target ? readRank(target) : null,
    visibility: visibility ? readVisibility(visibility) : undefined,
    note: shortText(note),
  };
}

export type RollTerms = ReturnType<typeof readRoll>;
