import { readVisibility, type Visibility } from "../../foundry/audience";
import { requireGM } from "../../foundry/guards";
import { t } from "../../foundry/text";
import { optionsOf, rankOptions } from "../../ui/options";
import type { View } from "../../ui/view";
import { ask, EVERY_ACTOR, type FortuneWindow } from "../../ui/window";
import { playerCharacters } from "../actors/party";
import { canRoll, ownRollers, selectedActors } from "../rolls/acting";
import { readDifficulty } from "../rolls/choice";
import { RANKS } from "../rules/rolls/rank";
import { MAX_OUTCOMES, requestRoll, type Request } from "./request";

interface Form {
  /** `difficulty` is null while a side shares the common one. */
  sides: { actor: Actor.Implementation; asked: boolean; difficulty: number | null }[];
  texts: Record<string, string>;
  outcomes: { rank: number; label: string }[];
  difficulty: number;
  visibility: Visibility;
  contest: boolean;
}

type Dialog = FortuneWindow<Form, ChatMessage.Stored>;

const view: View<Dialog> = {
  template: "small-fortune/requests/request-dialog",

  context: ({ held }) => ({
    ...held,
    sides: held.sides.map(({ actor, asked, difficulty }) => ({
      name: actor.name,
      asked,
      difficulty: difficulty ?? held.difficulty,
    })),
    others: ownRollers()
      .filter((other) => !held.sides.some(({ actor }) => actor === other))
      .map(({ uuid, name }) => ({ value: uuid, label: name })),
    targets: rankOptions(held.texts.target),
    outcomes: held.outcomes.map(({ rank, label }) => ({ label, ranks: rankOptions(rank) })),
    mayAdd: held.outcomes.length < MAX_OUTCOMES,
    visibilities: optionsOf(["public", "gm", "blind"], "SF.Visibility", held.visibility),
  }),

  actions: {
    edit: ({ held }, { name, value }) => (held.texts[name] = value),
    difficulty: ({ held }, { value }) => (held.difficulty = readDifficulty(value)),
    visibility: ({ held }, { value }) => (held.visibility = readVisibility(value)),
    contest: ({ held }, { checked }) => (held.contest = !!checked),

    side({ held }, { data, value, checked }) {
      Object.assign(
        held.sides[Number(data.index)] ?? {},
        checked === null ? { difficulty: readDifficulty(value) } : { asked: checked },
      );
    },
    toggleAll({ held: { sides } }) {
      const asked = !sides.every((side) => side.asked);
      for (const side of sides) side.asked = asked;
    },
    addSide({ held }, { value }) {
      const actor = ownRollers().find(({ uuid }) => uuid === value);
      if (actor) held.sides.push({ actor, asked: true, difficulty: null });
    },

    addOutcome({ held: { outcomes } }) {
      const above = outcomes.at(-1)?.rank;
      outcomes.push({ rank: above === undefined ? RANKS.indexOf("excellent") : Math.max(0, above - 2), label: "" });
    },
    outcome({ held }, { data, name, value }) {
      Object.assign(
        held.outcomes[Number(data.index)] ?? {},
        name === "rank" ? { rank: Number(value) } : { label: value },
      );
    },

    async send(dialog) {
      const { sides, texts, ...rest } = dialog.held;
      const { good, bad, ...named } = texts;
      const actors = sides
        .filter(({ asked }) => asked)
        .map(({ actor, difficulty }) => ({ actor, difficulty: difficulty ?? undefined }));
      await dialog.finish(() => requestRoll({ ...rest, ...named, actors, fortune: { good, bad } }));
    },
  },
};

type Defaults = Pick<Request, "note" | "visibility" | "contest"> & {
  skill?: string;
  actors?: Actor.Implementation[];
  difficulty?: number;
  target?: number | null;
};

/** Puts a request together. Those on the selected tokens come ticked, or else the whole party. */
export function askRequest(defaults: Defaults = {}, opener?: object): Promise<ChatMessage.Stored | null> {
  requireGM();
  const { note = "", skill = "", target, difficulty = 0, visibility = "public", contest = false } = defaults;
  const chosen = defaults.actors ?? selectedActors().filter(canRoll);
  const sides = [...new Set([...playerCharacters(), ...chosen])].map((actor) => ({
    actor,
    asked: !chosen.length || chosen.includes(actor),
    difficulty: null,
  }));
  const texts = { note, skill, target: String(target ?? ""), good: "", bad: "" };
  const state: Form = { sides, texts, outcomes: [], difficulty, visibility, contest };
  return ask({
    title: t("SF.Request.Title"),
    icon: "fa-solid fa-hand-point-right",
    width: 520,
    view,
    state,
    watch: EVERY_ACTOR,
    opener,
  });
}
