import { t } from "../../foundry/text";
import { levelOptions } from "../../ui/options";
import type { ActorView } from "../../ui/sheets/sheets";
import { burnName } from "../combat/words";
import { ITEM_TYPES } from "../items/details";
import { BURN_CODES } from "../rules/combat/exchange";
import { CRITICAL, TRIVIAL } from "../rules/damage";
import type { NpcData } from "./npc-model";
import { dataOf, fortuneActions, fortuneContext } from "./sheet-parts";

const COLUMNS = [
  ["skill", "trait"],
  ["feat", "stuff", "connection", "goal"],
];

/** How it fights when the GM says nothing. */
function tactics(data: NpcData) {
  const skills = data.roller().rollItems.filter(({ type }) => type === "skill");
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

export const npcView: ActorView = {
  template: "small-fortune/actors/npc",
  accepts: ITEM_TYPES,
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
