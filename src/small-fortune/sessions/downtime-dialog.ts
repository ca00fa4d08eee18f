// The preview of a Downtime: what each character would get, with a tick for every part of it.
import { signed } from "../../common/numbers";
import { byName } from "../../common/words";
import { refTo, unlinkedActors } from "../../foundry/actors";
import { requireGM } from "../../foundry/guards";
import { plural, t } from "../../foundry/text";
import { handlers, part } from "../../ui/application";
import type { Actions, Control } from "../../ui/view";
import { EVERY_ACTOR, FortuneWindow } from "../../ui/window";
import { ownData } from "../actors/actor-model";
import { playerCharacters } from "../actors/party";
import { evidenceText } from "../development/evidence-view";
import { levelName } from "../rank-names";
import { looksSignificant } from "../rules/development/growth";
import { downtimeProposal, readPoints, takeDowntime } from "./downtime";
import { DowntimeCard } from "./party-card-model";
import { knownEvents, partyCards } from "./party-event";

interface State {
  points: number;
  /** By actor uuid. The tick "in" says whether the actor takes part at all. */
  judgments: Map<string, { ticks: Map<string, boolean>; points?: number }>;
  known: Set<string>;
}

const takesPart = ({ judgments }: State, actor: Actor.Implementation): boolean =>
  judgments.get(actor.uuid)?.ticks.get("in") ?? actor.type === "character";

/** The NPCs with something to recharge, unlinked tokens on any scene included. */
function spentNpcs(): Actor.Implementation[] {
  const all = [...game.actors, ...game.scenes.contents.flatMap(({ tokens }) => unlinkedActors(tokens))];
  return byName(all.filter((actor) => actor.type === "npc" && downtimeProposal(ownData(actor)).uses));
}

function memberView(state: State, actor: Actor.Implementation) {
  const { uses, drama, wounds, evidence } = downtimeProposal(ownData(actor));
  const { ticks, points = state.points } = state.judgments.get(actor.uuid) ?? {};
  const tick = (what: string, text: string, usual = true) => ({ what, text, on: ticks?.get(what) ?? usual });
  return {
    ...refTo(actor),
    img: actor.img,
    present: takesPart(state, actor),
    points,
    spent: plural("SF.Count.uses", uses),
    rest: [
      uses && tick("uses", t("SF.Downtime.Recharge", { uses: plural("SF.Count.uses", uses) })),
      drama && tick("drama", plural("SF.Count.drama", drama, { count: signed(drama) })),
      ...wounds.map(({ id, level, name }) =>
        tick(id, t(name ? "SF.Downtime.ClearNamed" : "SF.Downtime.Clear", { level: levelName(level), name })),
      ),
    ].filter(Boolean),
    evidence: evidence.map((proof) => {
      const { name = "", type = "" } = actor.items.get(proof.item) ?? {};
      return tick(proof.item, `${name}: ${evidenceText(proof, type)}`, looksSignificant(proof));
    }),
  };
}

function judgmentAt({ judgments }: State, { data: { actor = "" } }: Control) {
  const judgment = judgments.get(actor) ?? { ticks: new Map<string, boolean>(), points: undefined };
  judgments.set(actor, judgment);
  return judgment;
}

const actions: Actions<DowntimeDialog> = {
  points: ({ draft }, { value }) => (draft.points = readPoints(value)),
  share: ({ draft }, control) => (judgmentAt(draft, control).points = readPoints(control.value)),
  tick: ({ draft }, control) => judgmentAt(draft, control).ticks.set(control.value, !!control.checked),

  async take(dialog) {
    const { draft } = dialog;
    const actors = [...playerCharacters(), ...spentNpcs()].filter((actor) => takesPart(draft, actor));
    await takeDowntime({ developmentPoints: draft.points, actors }, draft.judgments, draft.known);
    await dialog.close();
  },
};

class DowntimeDialog extends FortuneWindow {
  static override DEFAULT_OPTIONS = {
    id: "small-fortune-downtime",
    window: { title: "TYPES.ChatMessage.downtime", icon: "fa-solid fa-mug-hot" },
    position: { width: 620 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("small-fortune/sessions/downtime-dialog") };

  constructor(readonly draft: State) {
    super();
  }

  protected override get watched() {
    return { ...EVERY_ACTOR, updateItem: Boolean, deleteItem: Boolean };
  }

  protected override async _prepareContext() {
    const { draft } = this;
    return {
      points: draft.points,
      party: playerCharacters().map((actor) => memberView(draft, actor)),
      npcs: spentNpcs().map((actor) => memberView(draft, actor)),
    };
  }
}

export function askDowntime(opener?: object): Promise<unknown> {
  requireGM();
  const points = partyCards(DowntimeCard).at(-1)?.development ?? 1;
  return new DowntimeDialog({ points, judgments: new Map(), known: knownEvents() }).open(opener);
}
