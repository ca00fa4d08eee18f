import { range } from "../../common/numbers";
import { plural, refuse, t } from "../../foundry/text";
import { rankOptions } from "../../ui/options";
import type { Control, View } from "../../ui/view";
import { showWindow, type FortuneWindow } from "../../ui/window";
import { fortuneData } from "../actors/actor-model";
import { readDifficulty } from "../rolls/choice";
import type { RollCard } from "../rolls/roll-card-model";
import { nameOf } from "./contest-view";
import { opposeAs, opposeBare } from "./oppose";

type Dialog = FortuneWindow<{ card: RollCard; actors: Actor.Implementation[] }>;

const bare =
  (key: "dice" | "rank") =>
  async (dialog: Dialog, { value, fields }: Control) => {
    await opposeBare(dialog.held.card, {
      [key]: value || fields.dice,
      name: fields.name,
      difficulty: fields.difficulty,
    });
    await dialog.close();
  };

const view: View<Dialog> = {
  template: "small-fortune/contests/oppose-dialog",

  context: ({ held: { actors } }) => ({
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
  }),

  actions: {
    withDice: bare("dice"),
    withRank: bare("rank"),
    withActor(dialog, { value, shift, data, fields }) {
      const { card, actors } = dialog.held;
      const actor = actors.find(({ uuid }) => uuid === value) ?? refuse("SF.Refusal.NoActor");
      const { quick } = data;
      const options = { difficulty: readDifficulty(fields.difficulty ?? 0), ...(quick && { skill: null }) };
      return Promise.all([opposeAs(card, actor, { ...options, dialog: !shift && !quick }), dialog.close()]);
    },
  },
};

/** Asks who or what opposes a roll. Every choice is one click. */
export const askOpposition = (card: RollCard, actors: Actor.Implementation[]) =>
  showWindow({
    id: `oppose-${card.key()}`,
    title: t("SF.Contest.Opposing", { name: nameOf(card) }),
    icon: "fa-solid fa-scale-balanced",
    width: 460,
    view,
    state: { card, actors },
  });
