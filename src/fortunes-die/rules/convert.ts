import { ABILITIES, LOWEST, type Ability } from "./ability";

export const MAX_STAT_BLOCK = 20_000;
const MAX_OLD_SCORE = 200;

/** A 3.5 or Pathfinder score as a modifier. An old 0 is CRIPPLED: the lowest base, with 1 drain. */
export function convertScore(old: number | null): { base: number | null; drain: number } {
  if (old === null) return { base: null, drain: 0 };
  return { base: Math.max(LOWEST, Math.floor((old - 10) / 2)), drain: old === 0 ? 1 : 0 };
}

const NAME = "str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?";
const NONE = String.raw`-+(?!\d)|[ø∅]|n\/?a\b|none\b|nil\b`;
// A number that goes on as dice, a fraction or a distance is no score, nor is one that a scan has spoilt ("1O", "1 8,").
// A signed one is a modifier already.
const SCORE = String.raw`(?!1 \d[,;])\d+(?![\d]|d\d|[lo](?![a-z])|[.,]\d| ?ft)|${NONE}`;
const LABEL = String.raw`(?<![a-z])(${NAME})(?![a-z])`;
const PAIR = new RegExp(String.raw`${LABEL}[ .:=]*(${SCORE})?`, "g");
const HEADINGS = new RegExp(String.raw`(?:(?<![a-z])(?:${NAME})(?![a-z])[ .,;/]*){6}`, "g");
const SCORES_FIRST = new RegExp(String.raw`(?:(?<!\d)\d+\s(?:${NAME})(?![a-z])[\s,;]*){6}`, "g");

/** Without marks of emphasis, footnotes, tags and brackets, and with one kind of dash, space and line break. */
const plain = (text: string): string =>
  text
    .replace(/[¹²³⁰-⁹†‡\p{Cf}]/gu, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/<sup>[^<]*<\/sup>|<\/?[a-z][^<>]*>|\([^()]{0,60}\)|\[[^[\]]{0,60}\]|[*_|]/g, " ")
    .replace(/[\p{Pd}−─]/gu, "-")
    .replace(/\s+/g, (gap) => (gap.includes("\n") ? "\n" : " "));

/** A table's six scores. Each may have its modifier beside it, as in "18 +4", or all may follow in a row of their own. */
function cellsOf(below: string): string[] {
  const cells = below
    .replace(/^(?::?-{3,}:? ?)+/, "")
    .replace(/ ?\/ ?(?=[+-]\d)/g, " ")
    .split(/ ?[,;/] ?| /, 12);
  const isModifier = (cell: string, at: number) => {
    const before = cells[at - 1] ?? "";
    return /^\d+$/.test(before) ? /^[+-]\d+$/.test(cell) || (cell === "0" && /^1[01]$/.test(before)) : false;
  };
  const scores = cells.filter((cell, at) => !isModifier(cell, at));
  // A lone "10 0" is two scores. With modifiers about, a dash may be a score or its modifier: what follows is unsure.
  if (!cells.slice(0, 6).some((cell) => /^[+-]\d/.test(cell))) return cells;
  const dash = scores.findIndex((cell, at) => /^-+$/.test(cell) && /^(?:-+|[+-]?0)$/.test(scores[at + 1] ?? ""));
  return dash < 0 ? scores : scores.slice(0, dash + 1);
}

/** Tables, with the six names in one row and their scores in the next, as "name score" pairs. */
const untabled = (text: string): string =>
  text.replace(HEADINGS, (headings: string, at: number) => {
    const cells = cellsOf(text.slice(at + headings.length, at + headings.length + 200));
    const names = headings.match(/[a-z]+/g) ?? [];
    return `${names.map((name, index) => `${name} ${cells[index] ?? "?"}`).join(", ")}; `;
  });

/**
 * Turns "18 Str 13 Dex …" the usual way round. With a number after its last name too, each name could own the number
 * on either side. The line breaks then decide, and where they cannot, the reading is doubtful.
 */
function nameFirst(text: string): { text: string; doubtful: boolean } {
  let doubtful = false;
  const turned = text.replace(SCORES_FIRST, (six: string, at: number) => {
    const following = text.slice(at + six.length);
    const swapped = six.replace(/(\d+)\s([a-z]+)/g, "$2 $1");
    if (!/^[\s.:=]*[\d-]/.test(following)) return swapped;
    // The number before the first name belongs to an earlier line.
    if (/\d\n/.test(six)) return six;
    const startsLine = /(?:^|\n) ?$/.test(text.slice(0, at));
    const endsLine = six.endsWith("\n");
    doubtful ||= startsLine !== endsLine;
    return endsLine ? swapped : six;
  });
  return { text: turned.replaceAll("\n", " "), doubtful };
}

interface Mention {
  ability: Ability;
  /** Undefined where no score follows the name. */
  score: number | null | undefined;
  at: number;
}

/** In "Str - 18" the dash only divides; in "Con-based" it is a hyphen. */
const undashed = (text: string): string =>
  text.replace(/(?<=[a-z]) ?- (?=\d)/g, " ").replace(/(?<=[a-z])-(?=[a-z]{2})/g, "~");

function mentionsIn(text: string): Mention[] {
  return [...text.matchAll(PAIR)].map(({ 1: name = "", 2: cell, index }) => {
    const score = cell === undefined ? undefined : /^\d/.test(cell) ? Number(cell) : null;
    return { ability: name.slice(0, 3) as Ability, score: (score ?? 0) > MAX_OLD_SCORE ? undefined : score, at: index };
  });
}

/** The most characters between two names of one line of scores. */
const GAP = 40;

export interface StatBlock {
  /** Old scores; null for a non-ability. */
  scores: Partial<Record<Ability, number | null>>;
  unread: Ability[];
  /** The text holds the scores of more than one creature, so none is read. */
  several?: true;
  /** The scores could also be read as shifted by one ability. */
  doubtful?: true;
}

/**
 * Finds the ability scores in a stat block. Poisons and tactics name abilities too, so the scores are taken from the
 * run of names, close together and none repeated, that has the most scores; of equals, the last, as in Pathfinder's
 * blocks the scores in use follow the "base statistics".
 */
export function readStatBlock(pasted: string): StatBlock {
  const { text: ordered, doubtful } = nameFirst(plain(pasted));
  const text = undashed(untabled(ordered));
  const mentions = mentionsIn(text);
  /** Each different full set of scores, and where the last one ended. */
  const creatures = new Set<string>();
  let after = 0;
  /** The index of the first mention after that set. */
  let counted = 0;
  let scores: StatBlock["scores"] = {};
  /** How many scores the best run has, and the index at which it ends. */
  let most = 0;
  let end = -1;
  for (let start = 0; start < mentions.length; start++) {
    const run: Mention[] = [];
    for (const mention of mentions.slice(start, start + ABILITIES.length)) {
      const last = run.at(-1);
      if (last && (mention.at - last.at > GAP || run.some(({ ability }) => ability === mention.ability))) break;
      run.push(mention);
    }
    const read = run.filter(({ score }) => score !== undefined);
    if (read.length === ABILITIES.length && start >= counted) {
      const isBase = /base statistics(?!.*statistics str)/.test(text.slice(after, (run[0]?.at ?? 0) + 3).slice(-400));
      if (!isBase) creatures.add(String(read.map(({ ability, score }) => `${ability}${score}`).sort()));
      after = run.at(-1)?.at ?? 0;
      counted = start + run.length;
    }
    if (read.length < most || (read.length === most && start < end)) continue;
    most = read.length;
    end = start + run.length;
    scores = Object.fromEntries(read.map(({ ability, score }) => [ability, score]));
  }
  if (creatures.size > 1) return { scores: {}, unread: [...ABILITIES], several: true };
  return { scores, unread: ABILITIES.filter((ability) => !(ability in scores)), ...(doubtful && { doubtful }) };
}
