import { readDifficulty } from "../../actions/choice";
import { counted, refuse, t } from "../../host/text";
import { fortuneData } from "../../models/actors/fortune-actor";
import type { RollCard } from "../../models/cards/roll";
import { range } from "../../rules/numbers";
import { nameOf } from "../contest-view";
import { opposeAs, opposeBare } from "../oppose";
import { rankOptions } from "../options";
import type { Control, View } from "../view";
import { showWindow, type FortuneWindow } from "./window";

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
  template: "windows/oppose",

  context: ({ held: { actors } }) => ({
    isGM: game.user.isGM,
    dice: range(1, 8).map((count) => ({ count, label: counted("SF.Count.dice", count) })),
    ranks: rankOptions(),
    actors: actors
      .toSorted((a, b) => Number(b.type === "npc") - Number(a.type === "npc"))
      .map((actor) => {
        const dice = fortuneData(actor)?.plainDice ?? null;
        return {
          uuid: actor.uuid,
          img: actor.img,
          name: actor.name,
          dice: dice !== null && counted("SF.Count.dice", dice),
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
