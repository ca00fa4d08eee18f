// Lays parts of the preview's page side by side on a plain ground, and photographs them.
const STYLE = `
  #stage { position: fixed; z-index: 20000; top: 0; left: 0; display: flex; align-items: start; gap: 20px; padding: 24px; background: var(--core-table); outline: 2px solid var(--core-table); }
  #stage .down, #stage .across { display: flex; gap: 16px; }
  #stage .down { flex-direction: column; }
  #stage .across { align-items: start; }
  #stage .application { position: static; max-height: none; box-shadow: 0 0 0 1px #0002; }
  #stage .chat-message { width: 302px; list-style: none; }
  #stage .sf-board { max-height: none; }
  #stage .sf-editor { min-height: 2.2em; }
  #stage :is(.message-metadata, .window-resize-handle) { visibility: hidden; }
`;

/** Runs in the page. A copy keeps what is typed and ticked, but not what is picked from a list. */
function keep(element, height) {
  const copy = element.cloneNode(true);
  const lists = element.querySelectorAll("select");
  for (const [at, list] of copy.querySelectorAll("select").entries()) list.selectedIndex = lists[at].selectedIndex;
  // Radio buttons of one name would untick the original's.
  for (const field of copy.querySelectorAll("[name]")) field.removeAttribute("name");
  for (const editor of copy.querySelectorAll("prose-mirror"))
    editor.replaceWith(...editor.querySelectorAll(".editor-content"));
  if (height) copy.style.height = `${height}px`;
  if (copy.matches(".chat-message")) copy.classList.add("themed", "theme-light");
  return copy;
}

/** A copy of an element as it is now, to be staged later. */
export const capture = (locator, height) => locator.evaluateHandle(keep, height);

/** A picture of the top of an element, scaled to `width`. Unlike a copy, it keeps the skin that is on now. */
export async function snapshot(locator, { height, width }) {
  await locator.evaluate(() => document.fonts.ready.then(Boolean));
  const picture = await locator.page().screenshot({ clip: { ...(await locator.boundingBox()), height } });
  const src = `data:image/png;base64,${picture.toString("base64")}`;
  return locator.page().evaluateHandle((image) => Object.assign(new Image(), image), { src, width });
}

/** `columns` holds captures. An array of them is stacked, and an array inside that is a row again. */
export async function photograph(page, columns, path) {
  const stage = await page.evaluateHandle(
    ([parts, style]) => {
      const build = (part, depth) => {
        if (!Array.isArray(part)) return part;
        const box = Object.assign(document.createElement("div"), { className: depth % 2 ? "down" : "across" });
        box.append(...part.map((child) => build(child, depth + 1)));
        return box;
      };
      const root = Object.assign(build(parts, 0), { id: "stage", className: "" });
      root.append(Object.assign(document.createElement("style"), { textContent: style }));
      return document.body.appendChild(root);
    },
    [columns, STYLE],
  );
  await stage.evaluate((root) =>
    Promise.all([document.fonts.ready, ...[...root.querySelectorAll("img")].map((img) => img.decode())]).then(Boolean),
  );
  await stage.screenshot({ path });
  await stage.evaluate((root) => root.remove());
}
