// Tooltips. `data-tooltip` is a language key or HTML; only `data-tooltip-text` is safe for a user's words.
import { cleanHTML, h } from "./dom.js";
import { label } from "./env.js";

const SOURCES = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
const DELAY = 500;

function tooltipFor(element) {
  const { tooltip, tooltipText, tooltipHtml } = element.dataset;
  const attributes = { id: "tooltip", role: "tooltip" };
  const html = tooltipHtml || (!tooltipText && label(tooltip));
  if (html) return h("div", { ...attributes, html: cleanHTML(html) });
  return h("div", attributes, tooltipText ?? element.getAttribute("aria-label"));
}

function show(element) {
  const tip = tooltipFor(element);
  if (!element.isConnected || !tip.textContent) return;
  const page = element.ownerDocument;
  (page.querySelector("main") ?? page.body).append(tip);
  const { left, width, top, bottom } = element.getBoundingClientRect();
  const { innerWidth, innerHeight } = page.defaultView;
  const fitsBelow = bottom + tip.offsetHeight + 6 < innerHeight;
  tip.style.top = `${fitsBelow ? bottom + 6 : top - tip.offsetHeight - 6}px`;
  tip.style.left = `${Math.max(4, Math.min(left + (width - tip.offsetWidth) / 2, innerWidth - tip.offsetWidth - 4))}px`;
}

export function watchTooltips(page) {
  let timer;
  let current;
  const point = (element) => {
    if (element === current) return;
    current = element;
    clearTimeout(timer);
    page.getElementById("tooltip")?.remove();
    if (element) timer = setTimeout(() => show(element), DELAY);
  };
  page.addEventListener("pointerover", (event) => point(event.target.closest(SOURCES)));
  page.addEventListener("pointerdown", () => point(null));
}
