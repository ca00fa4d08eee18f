// The journal links. Each reads its brackets, or refuses, and gives what it says and what a click does.
import { selectedActors } from "../../foundry/actors";
import { parseInteger, plural, shortText, t } from "../../foundry/text";
import { dealHit, readLevel } from "../../small-fortune/damage/hit";
import { giveOrAsk } from "../../small-fortune/drama/award";
import { levelName, rankName } from "../../small-fortune/rank-names";
import { requestRoll } from "../../small-fortune/requests/request";
import { askRequest } from "../../small-fortune/requests/request-dialog";
import { canRoll } from "../../small-fortune/rolls/acting";
import { bonusText } from "../../small-fortune/rolls/modifiers";
import { MAX_POINTS } from "../../small-fortune/rules/record/entry";
import { recipients } from "./recipients";
import { rollTerms, type Click } from "./roll";
import { readParts, readRequest, readRoll, type RollTerms } from "./terms";

export interface Link {
  icon: string;
  text: string;
  note: string;
  run(click: Click): Promise<unknown>;
}

function describe({ dice, skill, difficulty, bonus, target, visibility = "public" }: RollTerms): string {
  return [
    dice === null ? skill || t("SF.Request.Plain") : plural("SF.Count.dice", dice),
    difficulty && t("SF.Request.Difficulty", { difficulty }),
    bonusText(bonus),
    target !== null && t("SF.Request.Needs", { rank: rankName(target) }),
    visibility !== "public" && t(`SF.Visibility.${visibility}`),
  ]
    .filter(Boolean)
    .join(" · ");
}

const rollLink = (terms: RollTerms): Link => ({
  icon: "dice",
  text: describe(terms),
  note: terms.note,
  run: (click) => rollTerms(terms, click),
});

/** For a player, who cannot ask, it is the roll that would be asked for. */
function request(parts: string): Link {
  const { terms, challenge } = readRequest(parts);
  if (!game.user.isGM) return rollLink(terms);
  function run({ dialog, opener }: Click) {
    const selected = selectedActors().filter(canRoll);
    return dialog ? askRequest(challenge, opener) : requestRoll({ ...challenge, actors: selected[0] && selected });
  }
  return { icon: "hand-point-right", text: t("SF.Link.Request", { roll: describe(terms) }), note: terms.note, run };
}

/** A request that is ready to post, so it is Shift that opens the form. */
function challenge(parts: string): Link {
  const link = request(parts);
  return game.user.isGM ? { ...link, run: (click) => link.run({ ...click, dialog: !click.dialog }) } : link;
}

const roll = (parts: string): Link => rollLink(readRoll(parts));

function damage(parts: string): Link {
  const { main, note = "" } = readParts(parts, ["note"]);
  const level = readLevel(main);
  const name = shortText(note);
  const text = t("SF.Damage.Hit", { level: levelName(level) });
  async function run({ opener }: Click) {
    for (const actor of await recipients(text, false, opener)) await dealHit(actor, level, { name });
  }
  return { icon: "heart-crack", text, note, run };
}

function award(parts: string): Link {
  const { main, note = "" } = readParts(parts, ["note"]);
  const drama = parseInteger(main || 1, "SF.Term.drama.name", 1, MAX_POINTS);
  const label = shortText(note);
  const text = `+${plural("SF.Count.drama", drama)}`;
  async function run({ opener }: Click) {
    for (const actor of await recipients(text, true, opener)) await giveOrAsk(actor, { drama, label });
  }
  return { icon: "coins", text, note, run };
}

export const KINDS: Record<string, ((parts: string) => Link) | undefined> = { roll, request, challenge, damage, award };
