import { actorAt } from "../../foundry/actors";
import { callHook } from "../../foundry/hooks";
import { enqueue } from "../../foundry/queue";
import { refuse } from "../../foundry/text";
import { commitNow } from "../../ledger/commit";
import { finishCompanion, withCompanion, type Companion } from "../../ledger/companion";
import { noteErrand, type Errands } from "../../ledger/errands";
import { fortuneData, ownData } from "../actors/actor-model";
import { waivedShare, whyNotImprove } from "../rules/development/development";
import type { Tally } from "../rules/tally";
import { advanceOf, refuseObstacle, requireNewName } from "./develop";
import { itemSourceOf } from "./item-sources";

declare module "../../ledger/errands" {
  interface Errands {
    trait: { uuid: string; data: { _id: string } };
  }
}

const companionOf = ({ uuid, data }: Errands["trait"]): Companion => ({
  make: async () => actorAt(uuid)?.createEmbeddedDocuments("Item", [data as Item.CreateData], { keepId: true }),
  unmake: async () => actorAt(uuid)?.items.get(data._id)?.delete(),
  note: () => noteErrand("trait", { uuid, data }),
});

/** Takes a new Trait instead of a level in this Skill, which uses up the Skill's eligibility. */
export async function takeTrait(skill: Item.Implementation, typed: unknown): Promise<void> {
  const [data, source, id] = [ownData(skill.actor), itemSourceOf(skill), foundry.utils.randomID()];
  const actor = data.parent;
  // Until it is paid for, a Trait counts as lost, so neither it nor a rival's takes the name.
  const name = requireNewName(actor, "trait", typed);
  const sort = Math.max(0, ...actor.items.map((item) => item.sort)) + 1;
  const bought = { item: `${actor.uuid}.Item.${id}`, levels: 1 };
  const trait = { _id: id, type: "trait", name, sort, system: { bought } };
  const drafter = (state: Tally) => {
    refuseObstacle(whyNotImprove(state, source, 1), source);
    requireNewName(actor, "trait", name);
    const more = { insteadOf: source.id, waived: 0 - waivedShare(state, source.id, 1) };
    return { reason: "newTrait", label: name, development: -1, advance: advanceOf({ id, type: "trait", name }, more) };
  };
  await enqueue(actor.uuid, () => {
    drafter(ownData(actor).tally);
    return withCompanion(
      [data],
      id,
      () => commitNow(data, id, drafter),
      companionOf({ uuid: actor.uuid, data: trait }),
    );
  });
  callHook("smallFortune.develop", actor.items.get(id) ?? refuse("SF.Refusal.NotSaved"), 1);
}

export async function finishTrait(errand: Errands["trait"]): Promise<void> {
  const [data, id] = [fortuneData(actorAt(errand.uuid)), errand.data._id];
  // One that has been traded in since stays as it is.
  const levels = data?.tally.bought.get(id)?.levels;
  if (data && levels !== 0) await finishCompanion(companionOf(errand), data.parent.items.has(id), !!levels);
}
