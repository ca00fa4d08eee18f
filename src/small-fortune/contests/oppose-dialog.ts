import { range } from "../../common/numbers";
import { selectedActors } from "../../foundry/actors";
import { plural, refuse, t } from "../../foundry/text";
import { matching, SHORT_LIST } from "../../requests/search";
import { handlers, part } from "../../ui/application";
import type { Actions, Control } from "../../ui/view";
import { FortuneDialog } from "../../ui/window";
import { fortuneData } from "../actors/actor-model";
import { fightingSkill, skillOptions } from "../combat/declare/fighting-skill";
import { rankOptions } from "../rank-names";
import { readDifficulty } from "../rolls/choice";
import type { RollCard } from "../rolls/roll-card-model";
import { opposeAs, opposeBare } from "./oppose";
import { nameOf } from "./results";

const bare =
  (key: "dice" | "rank") =>
  (dialog: OpposeDialog, { value, fields: { dice, name, difficulty } }: Control) =>
    dialog.finish(() => opposeBare(dialog.draft.card, { [key]: value || dice, name, difficulty }));

const actions: Actions<OpposeDialog> = {
  search: (dialog, { value }) => (dialog.search = value),
  withDice: bare("dice"),
  withRank: bare("rank"),
  withActor(dialog, { value, shift, data, fields }) {
    const { card, actors } = dialog.draft;
    const actor = actors.find(({ uuid }) => uuid === value) ?? refuse("SF.Refusal.NoActor");
    const isQuick = !!data.quick;
    const options = {
      difficulty: readDifficulty(fields.difficulty ?? 0),
      ...(isQuick && { skill: data.skill || null }),
    };
    return Promise.all([opposeAs(card, actor, { ...options, dialog: !shift && !isQuick }), dialog.close()]);
  },
};

/** An NPC's rolls that take one click: its dice count, and the Skill that it fights with on the board. */
function quickRolls(actor: Actor.Implementation) {
  const data = fortuneData(actor);
  if (!data || data.plainDice === null) return [];
  const skill = fightingSkill(data);
  const fights = skillOptions(data).filter(({ value }) => value === skill);
  return [{ value: "", label: plural("SF.Count.dice", data.plainDice) }, ...fights];
}

class OpposeDialog extends FortuneDialog<unknown> {
  static override DEFAULT_OPTIONS = {
    window: { icon: "fa-solid fa-scale-balanced" },
    position: { width: 460 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("small-fortune/contests/oppose-dialog") };

  search = "";

  constructor(readonly draft: { card: RollCard; actors: Actor.Implementation[] }) {
    super({ id: `small-fortune-oppose-${draft.card.key()}` });
  }

  override get title(): string {
    return t("SF.Contest.Opposing", { name: nameOf(this.draft.card) });
  }

  protected override async _prepareContext() {
    const { actors } = this.draft;
    const selected = selectedActors();
    const priority = (actor: Actor.Implementation) => (selected.includes(actor) ? 2 : Number(actor.type === "npc"));
    return {
      isGM: game.user.isGM,
      dice: range(1, 8).map((count) => ({ count, label: plural("SF.Count.dice", count) })),
      ranks: rankOptions(),
      hasActors: actors.length > 0,
      search: actors.length > SHORT_LIST && { text: this.search },
      actors: matching(actors, this.search)
        .sort((a, b) => priority(b) - priority(a))
        .map((actor) => ({ uuid: actor.uuid, img: actor.img, name: actor.name, quick: quickRolls(actor) })),
    };
  }
}

/** Asks who or what opposes a roll. Every choice is one click. */
export const askOpposition = (card: RollCard, actors: Actor.Implementation[]) =>
  new OpposeDialog({ card, actors }).open();
