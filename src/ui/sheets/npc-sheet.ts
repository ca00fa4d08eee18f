import { t } from "../../host/text";
import type { NpcData } from "../../models/actors/npc";
import { FACET_TYPES } from "../../models/items/facet";
import { CRITICAL, TRIVIAL } from "../../rules/small-fortune/damage";
import { BURN_CODES } from "../../rules/small-fortune/exchange";
import { levelOptions } from "../options";
import { burnName } from "../tracker/words";
import { dataOf, fortuneActions, fortuneContext } from "./fortune";
import type { ActorView } from "./sheets";

const COLUMNS = [
  ["skill", "trait"],
  ["feat", "stuff", "connection", "goal"],
];

/** How it fights when the GM says nothing. */
function tactics(data: NpcData) {
  const skills = data.roller().facets.filter(({ type }) => type === "skill");
  return {
    skills: [
      { value: "", label: t("SF.Working.count") },
      ...skills.map(({ id, name, level }) => ({
        value: id,
        label: `${name} ${level}`,
        selected: id === data.usualSkill,
      })),
    ],
    burns: BURN_CODES.map((value) => ({ value, label: burnName(value), selected: value === data.standingBurn })),
    levels: levelOptions(TRIVIAL, CRITICAL, data.quitsAt),
  };
}

export const view: ActorView = {
  template: "sheets/npc",
  accepts: FACET_TYPES,
  async context(sheet) {
    const context = await fortuneContext(sheet);
    const shown = (type: string) => sheet.editing || context.lists[type]?.rows.length;
    return {
      ...context,
      columns: COLUMNS.map((types) => types.filter(shown).map((type) => context.lists[type])),
      // An observer must not learn its burn before the reveal.
      tactics: sheet.actor.isOwner && tactics(dataOf(sheet) as NpcData),
    };
  },
  actions: fortuneActions,
};
