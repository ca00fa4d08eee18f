import { comparable } from "../../common/words";
import { nextSort } from "../../foundry/edit";
import { callHook } from "../../foundry/hooks";
import { actOn } from "../actors/actor-model";
import { addEntryWithItem } from "../actors/add-with-item";
import { freeId } from "../actors/entry-ids";
import { houseRules } from "../campaign/house-rules";
import { waivedShare, whyNotImprove } from "../rules/development/development";
import { advanceOf, announceAdvance, refuseObstacle, requireNewName } from "./develop";
import { itemSourceOf } from "./item-sources";

/** Takes a new Trait instead of a level in this Skill, which uses up the Skill's eligibility. */
export function takeTrait(skill: Item.Implementation, typed: unknown): Promise<void> {
  return actOn(skill.actor, async (data) => {
    const { parent: actor, tally: state } = data;
    const source = itemSourceOf(skill);
    const name = requireNewName(actor, "trait", typed);
    const price = houseRules().developmentPrices.trait;
    refuseObstacle(whyNotImprove(state, source, price), source);
    // The id comes from the purchase, so two tabs that make the same one make one Trait.
    const id = freeId(data.ledger, skill.uuid, comparable(name));
    const advance = advanceOf(
      { id, type: "trait", name },
      { insteadOf: source.id, waived: 0 - waivedShare(state, source.id, price) },
    );
    const sort = nextSort(actor.items);
    const draft = { reason: "newTrait", label: name, development: 0 - price, advance } as const;
    callHook(
      "smallFortune.develop",
      await addEntryWithItem(data, id, draft, { _id: id, type: "trait", name, sort }),
      1,
    );
    await announceAdvance(data, id, draft);
  });
}
