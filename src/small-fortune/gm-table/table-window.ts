// The GM's table: the whole party and everything that waits, in one window that needs no scene.
import { range } from "../../common/numbers";
import { actorAt } from "../../foundry/actors";
import { ownActor, requireGM } from "../../foundry/guards";
import { sortedItems } from "../../foundry/items";
import { refuse, t } from "../../foundry/text";
import { handlers, part } from "../../ui/application";
import { openSheet } from "../../ui/open-sheet";
import { TABLE_TOOLS } from "../../ui/slots/table-tools";
import type { Actions, Control } from "../../ui/view";
import { EVERY_ACTOR, FortuneWindow } from "../../ui/window";
import { ownData, type FortuneActorData } from "../actors/actor-model";
import { playerCharacters } from "../actors/party";
import { clockActions, clocksView, EVERY_CLOCK } from "../clocks/clock-view";
import { dealHit } from "../damage/hit";
import { woundOptions } from "../damage/wounds";
import { awardFor, giveAward } from "../drama/award";
import { invokeConnection } from "../items/invoke";
import { levelName, levelOptions } from "../rank-names";
import { COMPLETE, TRIVIAL } from "../rules/damage";
import { StableRows } from "./stable-rows";
import { waitingActions, waitingEverywhere } from "./waiting-view";

/** What the GM can bring into play. */
const COLUMN_TYPES = ["trait", "goal", "connection"];

/** The most rows of Waiting that are drawn. The rest move up as those are answered. */
const MOST_WAITING = 30;

/** `lastInPlay` orders the items, the longest idle first. */
function memberView(data: FortuneActorData, lastInPlay: ReadonlyMap<string, number>) {
  const { parent: actor, tally } = data;
  const since = (id: string) => lastInPlay.get(id) ?? 0;
  const items = sortedItems(actor).sort((a, b) => since(a.id) - since(b.id));
  return {
    uuid: actor.uuid,
    name: actor.name,
    img: actor.img,
    drama: data.drama.value,
    wounds: range(TRIVIAL, COMPLETE)
      .reverse()
      .flatMap((level) => {
        const wounds = data.wounds.filter((wound) => wound.level === level);
        const last = wounds.at(-1);
        const { excess, unconfirmed } = last ? woundOptions(data, last) : {};
        return last
          ? {
              text: wounds.length > 1 ? `${levelName(level)} ×${wounds.length}` : levelName(level),
              names: wounds.flatMap(({ name }) => name || []).join(", "),
              note: (excess && t("SF.Damage.Excess")) || (unconfirmed && t("SF.Damage.Unconfirmed")),
            }
          : [];
      }),
    itemColumns: COLUMN_TYPES.map((type) =>
      items
        .filter((item) => item.type === type && !tally.lost.has(item.id))
        .map(({ id, name }) => ({ id, name, played: tally.lastInPlay.has(id), verb: t(`SF.Table.${type}`, { name }) })),
    ),
  };
}

const memberAt = ({ data }: Control) => ownActor(actorAt(data.actor ?? ""));

const actions: Actions<TableWindow> = {
  ...waitingActions,
  ...clockActions,
  tool: (table, { value }) => TABLE_TOOLS[Number(value)]?.run(table),
  openSheet: (table, control) => openSheet(memberAt(control), table),
  award: (_table, control) => giveAward(memberAt(control), { drama: 1 }),
  toggleHitLevels: ({ draft }, { data }) => (draft.hitTarget = draft.hitTarget === data.actor ? "" : data.actor),
  async hit({ draft }, control) {
    await dealHit(memberAt(control), control.value);
    draft.hitTarget = "";
  },
  bringIntoPlay(_table, control) {
    const actor = memberAt(control);
    const item = actor.items.get(control.value) ?? refuse("SF.Refusal.ItemGone");
    return item.type === "connection"
      ? invokeConnection(actor, item, { byGM: true })
      : giveAward(actor, awardFor(item));
  },
};

class TableWindow extends FortuneWindow {
  static override DEFAULT_OPTIONS = {
    id: "small-fortune-table",
    window: { title: "SF.Table.Title", icon: "fa-solid fa-masks-theater" },
    position: { width: 760, height: 700 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("small-fortune/gm-table/table-window") };

  /** `hitTarget` is the uuid of the character whose hit buttons are expanded. */
  readonly draft: { hitTarget?: string } = {};

  readonly #waiting = new StableRows();
  /** By actor, the times that its items were last ordered by. */
  readonly #itemOrders = new Map<string, ReadonlyMap<string, number>>();

  protected override get watched() {
    return {
      ...EVERY_ACTOR,
      ...EVERY_CLOCK,
      createItem: Boolean,
      updateItem: Boolean,
      deleteItem: Boolean,
    };
  }

  /** Items are put in a new order only while the pointer is elsewhere. */
  #partyView() {
    if (!this.element?.querySelector(".sf-party:hover")) this.#itemOrders.clear();
    return playerCharacters().map((actor) => {
      const data = ownData(actor);
      const order = this.#itemOrders.get(actor.uuid) ?? data.tally.lastInPlay;
      this.#itemOrders.set(actor.uuid, order);
      return { ...memberView(data, order), showsHitLevels: actor.uuid === this.draft.hitTarget };
    });
  }

  protected override async _prepareContext() {
    const waiting = this.#waiting.arrange(waitingEverywhere(), this);
    return {
      tools: TABLE_TOOLS.flatMap((tool, index) => (tool.shown?.() === false ? [] : { ...tool, index })),
      columns: COLUMN_TYPES,
      party: this.#partyView(),
      levels: levelOptions(TRIVIAL, COMPLETE),
      clocks: clocksView(),
      waiting: waiting.slice(0, MOST_WAITING),
      waitingCount: waiting.filter((row) => !("answered" in row)).length,
    };
  }
}

export function openTable(): Promise<TableWindow> {
  requireGM();
  // A failure is told when the tool is used.
  for (const tool of TABLE_TOOLS) tool.prefetch?.().catch(console.warn);
  return new TableWindow().open();
}
