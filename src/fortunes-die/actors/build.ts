// Edits to what is typed on a d20 sheet that are more than saving one field.
import { clamp } from "../../common/numbers";
import { splitList } from "../../common/words";

import { callHook } from "../../foundry/hooks";
import { parseInteger, refuse, t } from "../../foundry/text";
import { activeEntries } from "../../ledger/rules/entries";
import { ledgerChange, undoEntries, type Addition } from "../../ledger/write";

import { ABILITIES, LOWEST, MAX_AMOUNT, MAX_BASE, type Ability } from "../rules/ability";
import { convertScore, MAX_STAT_BLOCK, readStatBlock, type StatBlock } from "../rules/convert";

import { MAX_HIT_DICE } from "../rules/stats";
import type { D20Draft } from "../rules/tally";
import { d20Data, type D20Data } from "./actor-model";
import { ownD20 } from "./guards";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.d20Convert": (actor: Actor.Implementation, block: StatBlock) => void;
  }
}

type Bases = Partial<Record<Ability, number | null>>;

/** Like any edit, these also work in an unlocked compendium. */
function editable(actor: Actor.Implementation): D20Data {
  const data = d20Data(actor);
  return data && actor.isOwner ? data : ownD20(actor);
}

/**
 * The update for some new scores. Lacking Wisdom or Charisma hides the other but does not erase it, so retyping the one
 * brings both back. Giving either to a creature that has neither gives it the other at +0.
 */
function basesUpdate({ stored }: D20Data, given: Bases) {
  const bases = { ...given };
  if (typeof (given.wis ?? given.cha) === "number") {
    for (const ability of ["wis", "cha"] as const) {
      if (!(ability in given) && stored.abilities[ability].base === null) bases[ability] = 0;
    }
  }
  return Object.fromEntries(Object.entries(bases).map(([ability, base]) => [ability, { base }]));
}

/** A typed score. A blank or a dash is a non-ability. */
export async function setBase(actor: Actor.Implementation, ability: Ability, typed: string): Promise<void> {
  const base = /^[\s\p{Pd}−]*$/u.test(typed) ? null : parseInteger(typed, `SF.D20.Name.${ability}`, LOWEST, MAX_BASE);
  await actor.update({ system: { abilities: basesUpdate(editable(actor), { [ability]: base }) } });
}

/** The result of each starting Hit Die, as a typed list. */
export async function setHitDice(actor: Actor.Implementation, typed: string): Promise<void> {
  editable(actor);
  const results = splitList(typed.replace(/[\s+]/g, ","));
  if (!results.length || results.length > MAX_HIT_DICE) refuse("SF.D20.Refusal.HitDice", { max: MAX_HIT_DICE });
  await actor.update({
    system: { hitDice: results.map((die) => parseInteger(die, "SF.D20.HitDieResult", 1, MAX_AMOUNT)) },
  });
}

export function readPasted(pasted: unknown): StatBlock {
  if (typeof pasted !== "string") refuse("SF.D20.Refusal.NoScores");
  if (pasted.length > MAX_STAT_BLOCK) refuse("SF.Refusal.Long", { max: MAX_STAT_BLOCK });
  const block = readStatBlock(pasted);
  if (block.several) refuse("SF.D20.Refusal.Several");
  return block.unread.length < ABILITIES.length ? block : refuse("SF.D20.Refusal.NoScores");
}

const OLD_ZERO = "oldZero";

/** Sets the scores from a 3.5 or Pathfinder stat block, in one write. Those it cannot read are left as they are. */
export async function convertStatBlock(actor: Actor.Implementation, pasted: unknown): Promise<StatBlock> {
  const data = editable(actor);
  const block = readPasted(pasted);
  const zeros = activeEntries(data.ledger).filter(({ origin }) => origin === OLD_ZERO);
  const bases: Bases = {};
  const entries: Addition<D20Draft>["entries"] = {};
  for (const ability of ABILITIES) {
    const old = block.scores[ability];
    if (old === undefined) continue;
    const { base, drain } = convertScore(old);
    // The pasted score is the whole score, so it includes any bonus points already spent.
    bases[ability] = base === null ? null : clamp(base - data.tally.abilities[ability].raised, LOWEST, MAX_BASE);
    // The drain that stood for an earlier paste's 0 goes with that score.
    Object.assign(entries, undoEntries(zeros.filter((zero) => zero.ability === ability).map(({ key }) => key)));
    if (drain)
      entries[foundry.utils.randomID()] = {
        reason: "d20Drain",
        label: t("SF.D20.OldZero"),
        ability,
        amount: drain,
        origin: OLD_ZERO,
      };
  }
  const abilities = basesUpdate(data, bases);
  // The new entries must record the new scores.
  const converted =
    d20Data(actor.clone({ name: actor.name, type: actor.type, system: { abilities } }, { keepId: true })) ?? data;
  await actor.update({ system: { abilities, ...ledgerChange(converted, entries).system } });
  callHook("smallFortune.d20Convert", actor, block);
  return block;
}
