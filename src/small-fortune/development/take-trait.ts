import { idFrom } from "../../common/ids";
import { comparable } from "../../common/words";
import { callHook } from "../../foundry/hooks";
import { refuse } from "../../foundry/text";
import { nextSeq } from "../../ledger/rules/entries";
import { addEntry } from "../../ledger/write";
import { actOn } from "../actors/actor-model";
import { houseRules } from "../campaign/house-rules";
import { waivedShare, whyNotImprove } from "../rules/development/development";
import { advanceOf, refuseObstacle, requireNewName } from "./develop";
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
    const id = idFrom(source.id, comparable(name), nextSeq(data.ledger));
    const advance = advanceOf(
      { id, type: "trait", name },
      { insteadOf: source.id, waived: 0 - waivedShare(state, source.id, price) },
    );
    const sort = Math.max(0, ...actor.items.map((item) => item.sort)) + 1;
    await addEntry(
      data,
      id,
      { reason: "newTrait", label: name, development: 0 - price, advance },
      { create: [{ _id: id, type: "trait", name, sort }] },
    );
    callHook("smallFortune.develop", actor.items.get(id) ?? refuse("SF.Refusal.NotSaved"), 1);
  });
}
