import { range } from "../../common/numbers";
import { plural, refuse, t } from "../../foundry/text";
import { handlers, part } from "../../ui/application";
import type { Actions, Control } from "../../ui/view";
import { FortuneWindow } from "../../ui/window";
import { fortuneData } from "../actors/actor-model";
import { rankOptions } from "../rank-names";
import { readDifficulty } from "../rolls/choice";
import type { RollCard } from "../rolls/roll-card-model";
import { nameOf } from "./contest-view";
import { opposeAs, opposeBare } from "./oppose";

const bare =
  (key: "dice" | "rank") =>
  async (dialog: OpposeDialog, { value, fields }: Control) => {
    await opposeBare(dialog.draft.card, {
      [key]: value || fields.dice,
      name: fields.name,
      difficulty: fields.difficulty,
    });
    await dialog.close();
  };

const actions: Actions<OpposeDialog> = {
  withDice: bare("dice"),
  withRank: bare("rank"),
  withActor(dialog, { value, shift, data, fields }) {
    const { card, actors } = dialog.draft;
    const actor = actors.find(({ uuid }) => uuid === value) ?? refuse("SF.Refusal.NoActor");
    const { quick } = data;
    const options = { difficulty: readDifficulty(fields.difficulty ?? 0), ...(quick && { skill: null }) };
    return Promise.all([opposeAs(card, actor, { ...options, dialog: !shift && !quick }), dialog.close()]);
  },
};

class OpposeDialog extends FortuneWindow {
  static override DEFAULT_OPTIONS = {
    window: { icon: "fa-solid fa-scale-balanced" },
    position: { width: 460 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("small-fortune/contests/oppose-dialog") };

  constructor(readonly draft: { card: RollCard; actors: Actor.Implementation[] }) {
    super({ id: `small-fortune-oppose-${draft.card.key()}` });
  }

  override get title(): string {
    return t("SF.Contest.Opposing", { name: nameOf(this.draft.card) });
  }

  protected override async _prepareContext() {
    const { actors } = this.draft;
    return {
      isGM: game.user.isGM,
      dice: range(1, 8).map((count) => ({ count, label: plural("SF.Count.dice", count) })),
      ranks: rankOptions(),
      actors: actors
        .toSorted((a, b) => Number(b.type === "npc") - Number(a.type === "npc"))
        .map((actor) => {
          const dice = fortuneData(actor)?.plainDice ?? null;
          return {
            uuid: actor.uuid,
            img: actor.img,
            name: actor.name,
            dice: dice !== null && plural("SF.Count.dice", dice),
          };
        }),
    };
  }
}

/** Asks who or what opposes a roll. Every choice is one click. */
export const askOpposition = (card: RollCard, actors: Actor.Implementation[]) =>
  new OpposeDialog({ card, actors }).open();
