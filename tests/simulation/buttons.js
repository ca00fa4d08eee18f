// What people do with the mouse: any live button of a card, a sheet, the board or a dialog.
import { obstacle } from "../stand-in/ui/accessible.js";
import { recentCard } from "./macros.js";

/** These only open, expand or print something, or edit what the reckoning takes as fixed. */
const IDLE =
  /^(rule|toggle|develop|switchMode|sheet|open.*|print|exportText|pickImage|pingCombatant|toggleHidden|convert|add.*|declareItem|end|guide|tour|adventure|tool|aid)$/;

const buttonsIn = (root, only = /./) =>
  [...(root?.querySelectorAll("button[data-action]") ?? [])].filter(
    (button) => only.test(button.dataset.action) && !IDLE.test(button.dataset.action) && !obstacle(button),
  );

/** Fills the button's form, and clicks. A button that a redraw has taken away is not there to click. */
export function click({ window }, button, { shiftKey = true, detail = 1, word = "" } = {}) {
  if (!button.isConnected || button.disabled) return;
  for (const field of button.closest("[data-form]")?.querySelectorAll("input[type=text][data-field]") ?? []) {
    field.value ||= word;
  }
  button.dispatchEvent(new window.PointerEvent("click", { bubbles: true, cancelable: true, detail, shiftKey }));
}

export async function openSheet(client, uuid, develop) {
  const { sheet, items, system } = client.fromUuidSync(uuid);
  const rows = develop ? ["develop", ...items.map(({ id }) => `develop-${id}`)] : items.map(({ id }) => id);
  sheet.expanded.clear();
  for (const key of ["history", "allHistory", ...rows, ...(system.wounds ?? []).map(({ id }) => id)])
    sheet.expanded.add(key);
  await Object.getPrototypeOf(sheet).render.call(sheet, { force: true });
  // It then stays as it is, so its buttons grow stale as they would on a slow machine.
  sheet.render = async () => sheet;
  return sheet.element?.querySelector(".window-content");
}

/** Each gives a function that brings the same thing onto any client's screen, and which of its buttons to use. */
export const SCREENS = {
  card: [
    12,
    (world) => {
      const card = world.dice.odds(0.25) ? recentCard(world, "round") : recentCard(world);
      return card && { name: `card ${card.id}`, card: card.id, open: (client) => client.drawCard(card.id) };
    },
  ],
  sheet: [1, ({ focus }) => ({ name: "sheet", open: (client) => openSheet(client, focus, false) })],
  development: [
    5,
    ({ focus }) => ({
      name: "development",
      stocks: true,
      open: (client) => openSheet(client, focus, true),
      only: /raiseLevel|tradeIn|takeTrait|makeEligible|undoEntry/,
    }),
  ],
  board: [
    0.5,
    () => ({ name: "board", open: async (client) => (await client.drawBoard()).querySelector(".sf-tracker") }),
  ],
};

/** A kind of button first and then one of that kind, so that long lists do not crowd out the rest. */
export function chooseButton({ dice }, root, only, like) {
  for (const details of root?.querySelectorAll("details") ?? []) details.setAttribute("open", "");
  const all = buttonsIn(root, only);
  const kinds = [...new Set(all.map(({ dataset }) => dataset.action))];
  const kind = kinds.includes(like) ? like : dice.pick(kinds);
  return dice.pick(all.filter(({ dataset }) => dataset.action === kind));
}

/** The system's open sheets and dialogs on a client. */
export const windowsOf = ({ foundry }) =>
  [...foundry.applications.instances.values()].filter((app) => app.rendered && app.hasFrame);

export const mainButton = ({ element }) =>
  element.classList.contains("sf-window") &&
  buttonsIn(element).findLast(({ classList }) => classList.contains("primary"));
