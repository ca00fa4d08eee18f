// Reads what follows `/fortune` or stands in a link's brackets: `Burglary; difficulty=1; note=The vault`.
import { signOf } from "../../common/numbers";
import { comparable, INVISIBLE } from "../../common/words";
import { readBonus } from "../../small-fortune/rolls/modifiers";
import { readVisibility } from "../../foundry/audience";
import { refuse, shortText } from "../../foundry/text";
import { unescapeLinkText } from "../../small-fortune/requests/challenge-link";
import { readChallenge } from "../../small-fortune/requests/request";
import { actingActors } from "../../small-fortune/rolls/acting";
import { readDice, readDifficulty, readRank } from "../../small-fortune/rolls/choice";

/** Enough for a challenge with every outcome. */
const MAX_TEXT = 6000;

/** The one part that may be given several times. Its values are joined by line breaks. */
const OUTCOME = "outcome";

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
    if (!known.some((part) => comparable(part) === name))
      refuse("SF.Link.UnknownPart", { name, known: known.join(", ") });
    if (name in parts && name !== OUTCOME) refuse("SF.Link.Twice", { name });
    const text = unescapeLinkText(tidy(value.join("=")));
    parts[name] = name in parts ? `${parts[name]}\n${text}` : text;
  }
  return parts;
}

/** "5", "5d6" or "5 dice", then perhaps a label. */
const COUNT = /^([+＋−\p{Pd}]?[\d０-９]+(?:[.,]\d+)?)(?: ?(?:d6|dice|die|d))?(?: (.*))?$/iu;

const ROLL_PARTS = ["difficulty", "bonus", "target", "visibility", "note"];
const REQUEST_PARTS = [...ROLL_PARTS, "need", OUTCOME, "goodFortune", "badFortune", "contest", "show"];

/** `isSkill` says whether words that begin with a number, such as "3 Card Monte", are a Skill's name. */
function rollTermsOf(parts: Parts, isSkill: (name: string) => boolean) {
  const [escaped = "", ...label] = parts.main.split(/(?:^|\s|(?<=\d))#/);
  const what = unescapeLinkText(escaped).trim();
  const [, count, words = ""] = (!isSkill(what) && COUNT.exec(what)) || [];
  // "5 - 1", "5d6+1" and "5d8" are no title and no Skill: each is refused as the dice count that it was meant to be.
  if (signOf(words) || (!count && !isSkill(what) && /^\d+(?:d\d|[+-]\d)/i.test(what))) readDice(what);
  const { difficulty = 0, bonus = 0, target, visibility, note = [words, ...label].join(" ") } = parts;
  return {
    dice: count === undefined ? null : readDice(count),
    skill: count === undefined ? shortText(what) : "",
    difficulty: readDifficulty(difficulty),
    bonus: readBonus(bonus),
    target: target ? readRank(target) : null,
    visibility: visibility ? readVisibility(visibility) : undefined,
    note: shortText(note),
  };
}

const hasSkill = (actors: Actor.Implementation[]) => (name: string) =>
  actors.some((actor) =>
    actor.items.some((item) => item.type === "skill" && comparable(item.name) === comparable(name)),
  );

export const readRoll = (text: string) => rollTermsOf(readParts(text, ROLL_PARTS), hasSkill(actingActors()));

export type RollTerms = ReturnType<typeof readRoll>;

function readYesOrNo(name: string, given = "no"): boolean {
  const word = comparable(given);
  return ["yes", "no", "true", "false"].includes(word) ? /^[yt]/.test(word) : refuse("SF.Link.YesOrNo", { name });
}

/** The roll that a request asks for, and the whole request. */
export function readRequest(text: string) {
  const parts = readParts(text, REQUEST_PARTS);
  const terms = rollTermsOf(parts, (name) => !!COUNT.exec(name)?.[2]);
  if (terms.dice !== null) refuse("SF.Link.RequestDice");
  const challenge = readChallenge({
    ...terms,
    need: parts.need,
    outcomes: parts[OUTCOME]?.split("\n").map((outcome) => {
      const [, rank = "", label = ""] = /^([^:]+):(.+)$/.exec(outcome) ?? refuse("SF.Link.Outcome");
      return { rank: rank.trim(), label };
    }),
    fortune: { good: parts.goodfortune, bad: parts.badfortune },
    contest: readYesOrNo("contest", parts.contest),
    show: readYesOrNo("show", parts.show),
  });
  return { terms, challenge };
}

const SECRET_PART = `(?:${OUTCOME}|goodFortune|badFortune)`;

/** Each such part, however `readParts` would find it, up to the next part that is written in full. */
const SECRET_PARTS = new RegExp(
  `(?:[;；,]\\s*${SECRET_PART}\\s*[=:\\d]|\\s${SECRET_PART}\\s*=).*?(?=[;；] ?(?:${ROLL_PARTS.join("|")}) ?=|$)`,
  "gis",
);

/** A link's text without the parts that only the GM may read. */
export const withoutOutcomes = (text: string): string => text.replace(SECRET_PARTS, "");
