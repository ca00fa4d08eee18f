import { selectedActors } from "../../foundry/actors";
import { requireGM } from "../../foundry/guards";
import { askedActions, askedContext, startingSides, type AskedForm } from "../../requests/asked-form";
import { handlers, part } from "../../ui/application";
import type { Actions } from "../../ui/view";
import { EVERY_ACTOR, FortuneDialog } from "../../ui/window";
import { playerCharacters } from "../actors/party";
import { rankOptions } from "../rank-names";
import { canRoll, ownRollers } from "../rolls/acting";
import { readDifficulty } from "../rolls/choice";
import { editBonus } from "../rolls/modifiers";
import { RANKS } from "../rules/rolls/rank";
import { copyAsLink } from "./challenge-link";
import { MAX_OUTCOMES, readChallenge, requestRoll, type Challenge, type Request } from "./request";

type Form = AskedForm & Challenge;

const actions: Actions<RequestDialog> = {
  ...askedActions,
  edit: ({ draft }, { name, value, checked }) => Object.assign(draft, { [name]: checked ?? value }),
  fortune: ({ draft }, { name, value }) => Object.assign(draft.fortune, { [name]: value }),
  target: ({ draft }, { value }) => (draft.target = value ? Number(value) : null),
  bonus: ({ draft }, control) => editBonus(draft.bonus, control),
  difficulty: ({ draft }, { value }) => (draft.difficulty = readDifficulty(value)),
  sideDifficulty: ({ draft }, { data, value }) =>
    Object.assign(draft.sides[Number(data.index)] ?? {}, { difficulty: readDifficulty(value) }),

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

  copy: ({ draft }) => copyAsLink(readChallenge(draft)),
  send: (dialog) =>
    dialog.finish(() => requestRoll({ ...dialog.draft, actors: dialog.draft.sides.filter(({ asked }) => asked) })),
};

class RequestDialog extends FortuneDialog<ChatMessage.Stored> {
  static override DEFAULT_OPTIONS = {
    window: { title: "SF.Request.Title", icon: "fa-solid fa-hand-point-right" },
    position: { width: 540 },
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
    const skills = draft.sides.flatMap(({ actor }) => actor.items.filter(({ type }) => type === "skill"));
    return {
      ...draft,
      ...askedContext(draft, draft.difficulty),
      // A datalist can be found only by id, so each window has its own.
      skills: { id: `${this.id}-skills`, names: [...new Set(skills.map(({ name }) => name))].sort() },
      targets: rankOptions(draft.target),
      outcomes: draft.outcomes.map(({ rank, label }) => ({ label, ranks: rankOptions(rank) })),
      mayAdd: draft.outcomes.length < MAX_OUTCOMES,
    };
  }
}

/** Puts a request together. Those on the selected tokens come ticked, or else the whole party. */
export function askRequest(
  defaults: Request & { actors?: Actor.Implementation[] } = {},
  opener?: object,
): Promise<ChatMessage.Stored | null> {
  requireGM();
  const sides = startingSides(playerCharacters(), defaults.actors ?? selectedActors().filter(canRoll));
  const challenge = readChallenge(defaults);
  challenge.outcomes.reverse();
  return new RequestDialog({ ...challenge, sides, candidates: ownRollers, search: "" }).ask(opener);
}
