// The preview of a Downtime: what each character would get, with a tick for every part of it.
import { readPoints, restOf, takeDowntime } from "../../actions/downtime";
import { ownData, requireGM } from "../../actions/guards";
import { playerCharacters } from "../../actions/party";
import { knownEvents, partyCards } from "../../actions/party-event";
import { counted, levelName, t } from "../../host/text";
import { unlinkedActors } from "../../models/actors/unlinked";
import { refTo } from "../../models/cards/card";
import { DowntimeCard } from "../../models/cards/party";
import { signed } from "../../rules/numbers";
import { looksSignificant } from "../../rules/small-fortune/growth";
import { byName } from "../../rules/words";
import { evidenceText } from "../evidence-view";
import type { Control, View } from "../view";
import { EVERY_ACTOR, showWindow, type FortuneWindow } from "./window";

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
  return byName(all.filter((actor) => actor.type === "npc" && restOf(ownData(actor)).uses));
}

function memberView(state: State, actor: Actor.Implementation) {
  const { uses, drama, wounds, evidence } = restOf(ownData(actor));
  const { ticks, points = state.points } = state.judgments.get(actor.uuid) ?? {};
  const tick = (what: string, text: string, usual = true) => ({ what, text, on: ticks?.get(what) ?? usual });
  return {
    ...refTo(actor),
    img: actor.img,
    present: takesPart(state, actor),
    points,
    spent: counted("SF.Count.uses", uses),
    rest: [
      uses && tick("uses", t("SF.Downtime.Recharge", { uses: counted("SF.Count.uses", uses) })),
      drama && tick("drama", counted("SF.Count.drama", drama, { count: signed(drama) })),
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

const view: View<FortuneWindow<State>> = {
  template: "windows/downtime",

  context: ({ held }) => ({
    points: held.points,
    party: playerCharacters().map((actor) => memberView(held, actor)),
    npcs: spentNpcs().map((actor) => memberView(held, actor)),
  }),

  actions: {
    points: ({ held }, { value }) => (held.points = readPoints(value)),
    share: ({ held }, control) => (judgmentAt(held, control).points = readPoints(control.value)),
    tick: ({ held }, control) => judgmentAt(held, control).ticks.set(control.value, !!control.checked),

    async take(dialog) {
      const { held } = dialog;
      const actors = [...playerCharacters(), ...spentNpcs()].filter((actor) => takesPart(held, actor));
      await takeDowntime({ developmentPoints: held.points, actors }, held.judgments, held.known);
      await dialog.close();
    },
  },
};

export function askDowntime(opener?: object): Promise<unknown> {
  requireGM();
  return showWindow({
    id: "downtime",
    title: t("TYPES.ChatMessage.downtime"),
    icon: "fa-solid fa-mug-hot",
    width: 620,
    view,
    state: { points: partyCards(DowntimeCard).at(-1)?.development ?? 1, judgments: new Map(), known: knownEvents() },
    watch: { ...EVERY_ACTOR, updateItem: Boolean, deleteItem: Boolean },
    opener,
  });
}
