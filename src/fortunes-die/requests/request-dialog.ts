import { byName } from "../../common/words";
import { selectedActors } from "../../foundry/actors";
import { requireGM } from "../../foundry/guards";
import { t } from "../../foundry/text";
import { askedActions, askedContext, startingSides, type AskedForm } from "../../requests/asked-form";
import { handlers, part } from "../../ui/application";
import { optionsFrom, optionsOf } from "../../ui/options";
import type { Actions } from "../../ui/view";
import { EVERY_ACTOR, FortuneDialog } from "../../ui/window";
import { allD20, d20Data, d20Party } from "../actors/actor-model";
import { skillsOf } from "../items/skill-model";
import { ABILITIES } from "../rules/ability";
import { SAVE_NAMES } from "../rules/stats";
import { checkTitle } from "../words";
import { requestD20Roll, type D20Request } from "./request";

const emptyFields = () => ({
  note: "",
  /** As `<option of requestD20Roll>:<its value>`, such as "save:will". */
  roll: "save:fortitude",
  dc: "",
  showDC: false,
  amount: "",
  ability: "con",
  kind: "damage",
  halve: false,
});

type Form = AskedForm & ReturnType<typeof emptyFields>;

const partsOf = (roll: string) => ({ option: roll.split(":", 1).join(), value: roll.replace(/^\w+:/, "") });

function requestOf({ sides, roll, amount, ability, kind, halve, ...shared }: Form): D20Request {
  const { option, value } = partsOf(roll);
  return {
    ...shared,
    actors: sides.filter(({ asked }) => asked).map(({ actor }) => actor),
    [option]: value,
    onFailure: amount.trim() ? { amount, ability, kind, halve } : null,
  };
}

function rollName(roll: string): string {
  const { option, value } = partsOf(roll);
  return option === "skill" ? value : checkTitle({ kind: option === "save" ? "save" : "check", subject: value });
}

const actions: Actions<D20RequestDialog> = {
  ...askedActions,
  edit: ({ draft }, { name, value, checked }) => Object.assign(draft, { [name]: checked ?? value }),
  send: (dialog) => dialog.finish(() => requestD20Roll(requestOf(dialog.draft))),
};

class D20RequestDialog extends FortuneDialog<ChatMessage.Stored> {
  static override DEFAULT_OPTIONS = {
    window: { title: "SF.D20.Request", icon: "fa-solid fa-dice-d20" },
    position: { width: 500 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("fortunes-die/requests/request-dialog") };

  constructor(readonly draft: Form) {
    super();
  }

  protected override get watched() {
    return EVERY_ACTOR;
  }

  protected override async _prepareContext() {
    const { draft } = this;
    const skills = byName(draft.sides.flatMap(({ actor }) => skillsOf(actor).map(({ parent }) => parent)));
    const group = (label: string, option: string, values: readonly string[]) => ({
      label: t(label),
      options: optionsFrom(
        [...new Set(values)].map((value) => `${option}:${value}`),
        rollName,
        draft.roll,
      ),
    });
    return {
      ...draft,
      ...askedContext(draft),
      rolls: [
        group("SF.Term.d20Saves.name", "save", SAVE_NAMES),
        group("SF.Field.abilities", "ability", ABILITIES),
        group(
          "SF.Term.d20Skills.name",
          "skill",
          skills.map(({ name }) => name),
        ),
      ].filter(({ options }) => options.length),
      abilities: optionsOf(ABILITIES, "SF.D20.Name", draft.ability),
      kinds: optionsOf(["damage", "drain", "reduction"], "SF.D20.Kind", draft.kind),
    };
  }
}

/** Those on the selected tokens come ticked, or else the whole party. `asker` is the monster that forces the roll. */
export function askD20Request(opener?: object, asker?: Actor.Implementation): Promise<ChatMessage.Stored | null> {
  requireGM();
  const party = d20Party().map(({ parent }) => parent);
  const selected = selectedActors().filter((actor) => d20Data(actor) && actor !== asker);
  return new D20RequestDialog({
    ...emptyFields(),
    sides: startingSides(party, selected),
    candidates: () => byName(allD20().map(({ parent }) => parent)),
    search: "",
    need: "",
    visibility: "public",
  }).ask(opener);
}
