import { noteErrand, type Errands } from "../host/errands";
import { announce } from "../host/hooks";
import { refuse } from "../host/text";
import { fortuneData } from "../models/actors/fortune-actor";
import { actorAt } from "../models/cards/card";
import { improveBar, waivedShare } from "../rules/small-fortune/development";
import type { Tally } from "../rules/small-fortune/tally";
import { comparable } from "../rules/words";
import { commitNow } from "./commit";
import { finishCompanion, withCompanion, type Companion } from "./companion";
import { advanceOf, requireClear, requireNewName } from "./develop";
import { ownData } from "./guards";
import { pieceOf, piecesOf } from "./pieces";
import { inTurn } from "./queue";

declare module "../host/errands" {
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
  const [data, piece, id] = [ownData(skill.actor), pieceOf(skill), foundry.utils.randomID()];
  const actor = data.parent;
  const name = requireNewName(actor, "trait", typed);
  const sort = Math.max(0, ...actor.items.map((item) => item.sort)) + 1;
  const trait = { _id: id, type: "trait", name, sort };
  const drafter = (state: Tally) => {
    requireClear(improveBar(state, piece, 1), piece);
    // A rival's Trait may be there ahead of its entry, and fall with it, so only one that is paid for counts.
    const paid = piecesOf(actor).filter(
      (own) => own.type === "trait" && state.bought.has(own.id) && !state.lost.has(own.id),
    );
    if (paid.some((own) => comparable(own.name) === comparable(name))) refuse("SF.Develop.Has", { name });
    const more = { insteadOf: piece.id, waived: 0 - waivedShare(state, piece.id, 1) };
    return { reason: "newTrait", label: name, development: -1, advance: advanceOf({ id, type: "trait", name }, more) };
  };
  await inTurn(actor.uuid, () => {
    drafter(ownData(actor).tally);
    return withCompanion(
      [data],
      id,
      () => commitNow(data, id, drafter),
      companionOf({ uuid: actor.uuid, data: trait }),
    );
  });
  announce("smallFortune.develop", actor.items.get(id) ?? refuse("SF.Refusal.NotSaved"), 1);
}

export async function finishTrait(errand: Errands["trait"]): Promise<void> {
  const [data, id] = [fortuneData(actorAt(errand.uuid)), errand.data._id];
  if (!data || data.tally.lost.has(id)) return;
  await finishCompanion(companionOf(errand), data.parent.items.has(id), data.tally.bought.has(id));
}
