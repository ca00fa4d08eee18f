// A character on paper and as text. Neither holds the GM's notes or a secret block.
import { publicName } from "../../foundry/actors";
import { anActor } from "../../foundry/guards";
import { paragraphsOf } from "../../foundry/html";
import { refuse, t } from "../../foundry/text";
import { openExport } from "../../ui/export-window";
import { printPage } from "../../ui/print";
import { requireD20 } from "./guards";
import { numbersView } from "./sheet-context";

function pageOf(given: unknown) {
  const actor = anActor(given);
  if (!actor.testUserPermission(game.user, "OBSERVER")) refuse("SF.Export.MayNot", { name: publicName(actor) });
  const data = requireD20(actor);
  const numbers = numbersView(data);
  const abilities = numbers.groups.flatMap((group) => group.abilities);
  return {
    ...numbers,
    abilities,
    name: actor.name,
    concept: data.concept,
    description: paragraphsOf(data.description),
  };
}

export const printD20 = (actor: Actor.Implementation): Promise<void> =>
  printPage({ template: "fortunes-die/actors/print", context: pageOf }, actor);

const words = (...parts: unknown[]): string => parts.filter(Boolean).join(" ");
const aside = (text: string | false): string => (text ? `(${text})` : "");

/** A stat block. It gives the numbers as they are now. */
export function exportD20(actor: unknown): string {
  const page = pageOf(actor);
  const line = (label: string, ...entries: (string | number)[]) =>
    entries.length && `${t(label)}: ${entries.join("; ")}`;
  const lines = [
    page.name,
    page.concept,
    line("SF.Field.level", page.level),
    line("SF.Term.d20HitPoints.name", `${page.hp.value}/${page.hp.max}`),
    line("SF.Term.d20Defense.name", page.defense.aware, t("SF.D20.Unaware", { defense: page.defense.unaware })),
    line("SF.Term.d20Initiative.name", page.initiative),
    line(
      "SF.Field.abilities",
      ...page.abilities.map(({ name, modifier, working }) => words(name, modifier, aside(working))),
    ),
    line("SF.Term.d20Saves.name", ...page.saves.map(({ name, bonus }) => words(name, bonus))),
    line("SF.Term.d20Conditions.name", ...page.conditions.map(({ name, causes }) => words(name, aside(causes)))),
    line(
      "SF.Term.d20Attacks.name",
      ...page.attacks.map(({ name, bonus, kind, damage }) => words(name, bonus, kind, aside(damage))),
    ),
    line(
      "SF.Term.d20Skills.name",
      ...page.skills.map(({ name, bonus, ability, ranks }) => words(name, bonus, aside(`${ability}, ${ranks}`))),
    ),
    line(
      "SF.Term.d20Gear.name",
      ...page.gear.map(({ name, count, weight, stowed }) =>
        words(name, count, aside(weight), aside(stowed && t("SF.Field.stowed"))),
      ),
    ),
    page.gear.length && line("SF.D20.LoadLabel", page.load.text),
  ];
  return [lines.filter(Boolean).join("\n"), ...page.description].join("\n\n");
}

export const showD20Text = (actor: Actor.Implementation, opener: object) => openExport(actor, exportD20, opener);
