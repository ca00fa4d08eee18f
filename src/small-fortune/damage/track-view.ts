// A damage track on a sheet: the context and actions of the `sf-track` and `sf-wounds` partials.
import { range } from "../../common/numbers";
import { plural, t } from "../../foundry/text";
import type { ActorSheetBase } from "../../ui/sheets/actor-sheet";
import type { Actions } from "../../ui/view";
import type { FortuneActorData } from "../actors/actor-model";
import { houseRules } from "../campaign/house-rules";
import { loseStuff } from "../items/lose-stuff";
import { levelName } from "../rank-names";
import { COMPLETE, layOut, LEVELS, type Row, type Wound } from "../rules/damage";
import { dealHit, markWound } from "./hit";
import { confirmComplete, easeWound, escalateWound, healWound, nameWound, woundOptions } from "./wounds";

const woundTitle = ({ level, name }: Wound): string =>
  [t("SF.Damage.Wound", { level: levelName(level) }), name].filter(Boolean).join(": ");

function rowView({ level, boxes, marked }: Row, expanded: ReadonlySet<string>) {
  // An endless row is a counter: its latest wound, and one more box to fill.
  const endless = boxes === Infinity;
  const shown = endless ? marked.slice(-1) : marked;
  const empty = endless ? Number(level < COMPLETE) : boxes - marked.length;
  return {
    level,
    code: LEVELS[level],
    name: levelName(level),
    effect: t(`SF.Effect.${LEVELS[level]}`),
    names: marked.flatMap(({ name }) => name || []).join(", "),
    count: endless && level < COMPLETE && marked.length,
    marked: shown.map((wound) => ({ id: wound.id, title: woundTitle(wound), open: expanded.has(wound.id) })),
    empty: range(1, empty).map((box) => t("SF.Damage.Mark", { level: levelName(level), box: marked.length + box })),
  };
}

function woundView(data: FortuneActorData, wound: Wound) {
  const can = woundOptions(data, wound);
  return {
    ...wound,
    ...can,
    title: t("SF.Damage.Wound", { level: levelName(wound.level) }),
    escalation: can.escalation && levelName(can.escalation),
    mayHeal: wound.level < COMPLETE || game.user.isGM,
    // An object or an NPC with no Drama would show a row of buttons that can never be pressed.
    easings: (data.drama.value || data.parent.type === "character" ? can.easings : []).map((level) => {
      const price = (wound.level - level) * houseRules().dramaPrices.damage;
      return {
        level,
        text: `${plural("SF.Count.drama", price)}: ${levelName(level)}`,
        unaffordable: price > data.drama.value,
      };
    }),
  };
}

/** The track of the actor (blank) or of one of its Stuff. Null where there is neither a track nor a wound. */
export function trackContext({ expanded }: ActorSheetBase, data: FortuneActorData, item = "") {
  const wounds = data.woundsOf(item);
  const track = data.trackOf(item) ?? (wounds.length ? "standard" : null);
  if (!track) return null;
  const rows = layOut(track, wounds);
  // A wound with no box to click, or that waits for the GM, is always spelled out.
  const spelledOut = rows.flatMap(({ level, marked, excess }) => [
    ...marked.filter(({ id }) => level === COMPLETE || expanded.has(id)),
    ...excess,
  ]);
  return {
    item,
    rows: rows.map((row) => rowView(row, expanded)),
    wounds: spelledOut.map((wound) => woundView(data, wound)),
  };
}

export const trackActions: Actions<ActorSheetBase> = {
  dealHit: ({ actor }, { data, value }) => dealHit(actor, value, { stuff: data.bearer }),
  markWound: ({ actor }, { data, value }) => markWound(actor, value, data.bearer),
  nameWound: ({ actor }, { data: { wound = "" }, value }) => nameWound(actor, wound, value),
  easeWound: ({ actor }, { data: { wound = "" }, value }) => easeWound(actor, wound, value),
  healWound: ({ actor }, { data: { wound = "" } }) => healWound(actor, wound),
  escalateWound: ({ actor }, { data: { wound = "" } }) => escalateWound(actor, wound),
  loseDestroyed: ({ actor }, { value }) => loseStuff(actor, value),
  confirmComplete: ({ actor }, { data: { wound = "" } }) => confirmComplete(actor, wound),
};
