// Sets a creature's scores from a pasted stat block.
import { clamp } from "../../common/numbers";
import { callHook } from "../../foundry/hooks";
import { refuse, t } from "../../foundry/text";
import { activeEntries } from "../../ledger/rules/entries";
import { ledgerChange, undoEntries, type Addition } from "../../ledger/write";
import { ABILITIES, LOWEST, MAX_BASE } from "../rules/ability";
import { convertScore, MAX_STAT_BLOCK, readStatBlock, type StatBlock } from "../rules/convert";
import type { D20Draft } from "../rules/tally";
import { d20Data } from "./actor-model";
import { basesUpdate, editable, type Bases } from "./build";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.d20Convert": (actor: Actor.Implementation, block: StatBlock) => void;
  }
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
