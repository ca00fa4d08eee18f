// The suggestions for one list of a sheet, with their descriptions, to search and to add at a click.
import { comparable } from "../../common/words";
import { addItems } from "../../foundry/edit";
import { paragraphsOf } from "../../foundry/html";
import { isLost, itemCalled } from "../../foundry/items";
import { enqueue } from "../../foundry/queue";
import { t } from "../../foundry/text";
import { handlers, part } from "../../ui/application";
import type { Actions } from "../../ui/view";
import { FortuneWindow, watchActor } from "../../ui/window";
import { detailsOf } from "../items/details";
import { suggestedData, suggestions } from "./suggestions";

function hasItem(actor: Actor.Implementation, type: string, name: string): boolean {
  const item = itemCalled(actor, type, name);
  return !!item && !isLost(item);
}

const actions: Actions<BrowseWindow> = {
  search: (window, { value }) => (window.search = value),

  addSuggestion: ({ actor, type }, { data: { name = "" } }) =>
    enqueue(actor.uuid, async () => {
      const data = await suggestedData({ type, name });
      if (data && !hasItem(actor, type, name)) await addItems(actor, [data]);
    }),
};

/** The public description of each suggestion, by its uuid, with one request for each compendium. */
async function loadDescriptions(type: string): Promise<Map<string, string>> {
  const uuids = suggestions(type).map(({ uuid }) => uuid);
  const packs = game.packs.filter(({ collection }) =>
    uuids.some((uuid) => uuid.startsWith(`Compendium.${collection}.`)),
  );
  const packed: unknown[] = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  const items = [...game.items, ...packed]
    .filter((item) => item instanceof Item)
    .filter(({ uuid }) => uuids.includes(uuid));
  return new Map(items.map((item) => [item.uuid, paragraphsOf(detailsOf(item).description ?? "").join(" ")]));
}

class BrowseWindow extends FortuneWindow {
  static override DEFAULT_OPTIONS = {
    window: { icon: "fa-solid fa-magnifying-glass" },
    position: { width: 480, height: 600 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("small-fortune/suggestions/browse-window") };

  search = "";

  constructor(
    readonly actor: Actor.Implementation,
    readonly type: string,
    readonly descriptions: Map<string, string>,
  ) {
    super({ id: `small-fortune-browse-${actor.uuid.replaceAll(".", "-")}-${type}` });
  }

  override get title(): string {
    return t("SF.Suggestions.Title", { list: t(`SF.Term.${this.type}.name`), name: this.actor.name });
  }

  protected override get watched() {
    return watchActor(this.actor);
  }

  protected override async _prepareContext() {
    const words = comparable(this.search).split(" ");
    const rows = suggestions(this.type)
      .map(({ name, uuid }) => ({ name, description: this.descriptions.get(uuid) ?? "" }))
      .filter(({ name, description }) => words.every((word) => comparable(`${name} ${description}`).includes(word)))
      .map((row) => ({ ...row, owned: hasItem(this.actor, this.type, row.name) }));
    return { search: this.search, rows };
  }
}

export const browseSuggestions = async (actor: Actor.Implementation, type: string, opener: object): Promise<unknown> =>
  new BrowseWindow(actor, type, await loadDescriptions(type)).open(opener);
