import { selectedActors } from "../../foundry/actors";
import { readVisibility, type Visibility } from "../../foundry/audience";
import { requireGM } from "../../foundry/guards";
import { handlers, part } from "../../ui/application";
import { optionsOf } from "../../ui/options";
import type { Actions } from "../../ui/view";
import { EVERY_ACTOR, FortuneDialog } from "../../ui/window";
import { playerCharacters } from "../actors/party";
import { rankOptions } from "../rank-names";
import { canRoll, ownRollers } from "../rolls/acting";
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

const actions: Actions<RequestDialog> = {
  edit: ({ draft }, { name, value }) => (draft.texts[name] = value),
  difficulty: ({ draft }, { value }) => (draft.difficulty = readDifficulty(value)),
  visibility: ({ draft }, { value }) => (draft.visibility = readVisibility(value)),
  contest: ({ draft }, { checked }) => (draft.contest = !!checked),

  side({ draft }, { data, value, checked }) {
    Object.assign(
      draft.sides[Number(data.index)] ?? {},
      checked === null ? { difficulty: readDifficulty(value) } : { asked: checked },
    );
  },
  toggleAll({ draft: { sides } }) {
    const asked = !sides.every((side) => side.asked);
    for (const side of sides) side.asked = asked;
  },
  addSide({ draft }, { value }) {
    const actor = ownRollers().find(({ uuid }) => uuid === value);
    if (actor) draft.sides.push({ actor, asked: true, difficulty: null });
  },

  addOutcome({ draft: { outcomes } }) {
    const above = outcomes.at(-1)?.rank;
    outcomes.push({ rank: above === undefined ? RANKS.indexOf("excellent") : Math.max(0, above - 2), label: "" });
  },
  outcome({ draft }, { data, name, value }) {
    Object.assign(
      draft.outcomes[Number(data.index)] ?? {},
      name === "rank" ? { rank: Number(value) } : { label: value },
    );
  },

  async send(dialog) {
    const { sides, texts, ...rest } = dialog.draft;
    const { good, bad, ...named } = texts;
    const actors = sides
      .filter(({ asked }) => asked)
      .map(({ actor, difficulty }) => ({ actor, difficulty: difficulty ?? undefined }));
    await dialog.finish(() => requestRoll({ ...rest, ...named, actors, fortune: { good, bad } }));
  },
};

class RequestDialog extends FortuneDialog<ChatMessage.Stored> {
  static override DEFAULT_OPTIONS = {
    window: { title: "SF.Request.Title", icon: "fa-solid fa-hand-point-right" },
    position: { width: 520 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("small-fortune/requests/request-dialog") };

  constructor(readonly draft: Form) {
    super();
  }

  protected override get watched() {
    return EVERY_ACTOR;
  }

  protected override async _prepareContext() {
    const { draft } = this;
    return {
      ...draft,
      sides: draft.sides.map(({ actor, asked, difficulty }) => ({
        name: actor.name,
        asked,
        difficulty: difficulty ?? draft.difficulty,
      })),
      others: ownRollers()
        .filter((other) => !draft.sides.some(({ actor }) => actor === other))
        .map(({ uuid, name }) => ({ value: uuid, label: name })),
      targets: rankOptions(draft.texts.target),
      outcomes: draft.outcomes.map(({ rank, label }) => ({ label, ranks: rankOptions(rank) })),
      mayAdd: draft.outcomes.length < MAX_OUTCOMES,
      visibilities: optionsOf(["public", "gm", "blind"], "SF.Visibility", draft.visibility),
    };
  }
}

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
  return new RequestDialog({ sides, texts, outcomes: [], difficulty, visibility, contest }).ask(opener);
}
