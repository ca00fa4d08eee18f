import { skillsOf } from "../items/skill-model";
import { byAbility } from "../rules/ability";
import { attackCheck, bonusOf, saveCheck, skillCheck } from "../rules/checks";
import { ATTACK_TYPES, SAVE_NAMES } from "../rules/stats";
import type { D20Data } from "./actor-model";

/** "Move Silently" is `@skills.movesilently`: a formula can name only plain letters and digits. */
const formulaName = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");

/** What `@` names in a formula, as the guide lists it. */
export function rollDataOf(data: D20Data): object {
  const { stats } = data;
  // Active Effects may ask before the scores have been worked out.
  if (!stats) return {};
  return {
    abilities: byAbility((ability) => ({ ...data.abilities[ability], mod: stats.scores[ability].modifier })),
    saves: Object.fromEntries(SAVE_NAMES.map((save) => [save, bonusOf(saveCheck(data, stats, save))])),
    attacks: Object.fromEntries(ATTACK_TYPES.map((type) => [type, bonusOf(attackCheck(data, stats, type))])),
    skills: Object.fromEntries(
      skillsOf(data.parent).map(({ parent, ability, ranks }) => [
        formulaName(parent.name),
        bonusOf(skillCheck(stats, ability, ranks)),
      ]),
    ),
    level: stats.level,
    hp: stats.hp,
    defense: stats.defense,
    initiative: stats.initiative,
  };
}
