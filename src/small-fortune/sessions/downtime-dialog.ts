// The preview of a Downtime: what each character would get, with a tick for every part of it.
import { signed } from "../../common/numbers";
import { byName } from "../../common/words";
import { allActors } from "../../foundry/actors";
import { requireGM } from "../../foundry/guards";
import { plural, t } from "../../foundry/text";
import { handlers, part } from "../../ui/application";
import type { Actions, Control } from "../../ui/view";
import { EVERY_ACTOR, FortuneDialog } from "../../ui/window";
import { fortuneData, ownData } from "../actors/actor-model";
import { playerCharacters, withUnlinkedTokens } from "../actors/party";
import { evidenceText } from "../development/evidence-view";
import { waitingActions, waitingOn } from "../gm-table/waiting-view";
import { levelName } from "../rank-names";
import { COMPLETE } from "../rules/damage";
import type { Session } from "../rules/record/entry";
import { isPresent, latestSession } from "./current-session";
import { downtimeProposal, lastPoints, readPoints, takeDowntime } from "./downtime";
import { knownEvents } from "./party-event";

interface State {
  points: number;
  /** By actor uuid. The tick "in" says whether the actor takes part at all. */
  choices: Map<string, { ticks: Map<string, boolean>; points?: number }>;
  known: Set<string>;
  session: Session | null;
}

/** By default the characters who were at the session take part, and whatever else is the party's. */
function takesPart({ choices, session }: State, actor: Actor.Implementation): boolean {
  const usual = actor.type === "character" ? isPresent(actor, session) : ownData(actor).belongsToParty;
  return choices.get(actor.uuid)?.ticks.get("in") ?? usual;
}

const characters = (): Actor.Implementation[] => withUnlinkedTokens(playerCharacters());

/** The other actors with something to recharge, unlinked tokens on any scene included. */
const othersToRecharge = (): Actor.Implementation[] =>
  byName(allActors()).filter((actor) => {
    const data = actor.type !== "character" && fortuneData(actor);
    return data && downtimeProposal(data).uses;
  });

function memberView(state: State, actor: Actor.Implementation) {
  const data = ownData(actor);
  const { uses, drama, wounds, evidence } = downtimeProposal(data);
  const { ticks, points = state.points } = state.choices.get(actor.uuid) ?? {};
  const tick = (what: string, text: string, usual = true) => ({ what, text, on: ticks?.get(what) ?? usual });
  const rest = [
    uses && tick("uses", t("SF.Downtime.Recharge", { uses: plural("SF.Count.uses", uses) })),
    drama && tick("drama", plural("SF.Count.drama", drama, { count: signed(drama) })),
    ...wounds.map(({ id, level, name, clears }) =>
      tick(id, t(name ? "SF.Downtime.ClearNamed" : "SF.Downtime.Clear", { level: levelName(level), name }), clears),
    ),
  ].filter(Boolean);
  const hits = waitingOn(data).filter((row) => "hit" in row && !data.ledger[row.hit.key]?.hit?.item);
  const isComplete = data.wounds.some(({ level }) => level === COMPLETE);
  const remark = isComplete
    ? t("SF.Damage.Wound", { level: levelName(COMPLETE) })
    : !rest.length && !hits.length && t("SF.Downtime.Rested");
  return {
    uuid: actor.uuid,
    name: actor.token?.name ?? actor.name,
    scene: actor.token?.parent?.name,
    img: actor.img,
    present: takesPart(state, actor),
    absent: !isPresent(actor, state.session),
    points,
    spent: plural("SF.Count.uses", uses),
    rest,
    remark,
    hits,
    evidence: evidence.map((proof) => {
      const { name = "", type = "" } = actor.items.get(proof.item) ?? {};
      return tick(proof.item, `${name}: ${evidenceText(proof, type)}`, proof.significant);
    }),
  };
}

function choicesAt({ choices }: State, { data: { actor = "" } }: Control) {
  const found = choices.get(actor) ?? { ticks: new Map<string, boolean>(), points: undefined };
  choices.set(actor, found);
  return found;
}

const actions: Actions<DowntimeDialog> = {
  ...waitingActions,
  points: ({ draft }, { value }) => (draft.points = readPoints(value)),
  share: ({ draft }, control) => (choicesAt(draft, control).points = readPoints(control.value)),
  tick: ({ draft }, control) => choicesAt(draft, control).ticks.set(control.value, !!control.checked),

  take: (dialog) =>
    dialog.finish(async () => {
      const { draft } = dialog;
      const actors = [...characters(), ...othersToRecharge()].filter((actor) => takesPart(draft, actor));
      await takeDowntime({ developmentPoints: draft.points, actors }, draft.choices, draft.known);
    }),
};

class DowntimeDialog extends FortuneDialog<unknown> {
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
      party: characters().map((actor) => memberView(draft, actor)),
      npcs: othersToRecharge().map((actor) => memberView(draft, actor)),
    };
  }
}

export function askDowntime(opener?: object): Promise<unknown> {
  requireGM();
  return new DowntimeDialog({
    points: lastPoints(),
    choices: new Map(),
    known: knownEvents(),
    session: latestSession(),
  }).open(opener);
}
