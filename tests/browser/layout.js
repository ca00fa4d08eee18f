// Finds what a person would see as broken in a screen's layout. These functions run in the page.

/** Text that is cut off, spills out of its box or breaks in the middle of a word. */
export function badText(root) {
  const SLACK = 2;
  // A longer run of letters may fairly be broken to fit a narrow column.
  const WORD = /(?<![\p{L}\u00AD])\p{L}{2,15}(?![\p{L}\u00AD])/gu;
  const range = document.createRange();
  const faults = [];

  function escapes(element, { left, right, top, bottom }) {
    let scrolls = false;
    for (let box = element; root.contains(box); box = box.parentElement) {
      const { display, overflowY } = getComputedStyle(box);
      if (display === "inline" || display === "contents") continue;
      const edge = box.getBoundingClientRect();
      // A rank's name is meant to reach over its neighbours' bars.
      const bounds = !box.matches(".sf-rung, .sf-ladder, .sf-odds") || !element.matches(".sf-rung-name");
      if (bounds && (left < edge.left - SLACK || right > edge.right + SLACK)) return true;
      scrolls ||= overflowY === "auto";
      if (!scrolls && overflowY === "hidden" && (top < edge.top - SLACK || bottom > edge.bottom + SLACK)) return true;
    }
    return false;
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const element = text.parentElement;
    const ours =
      element.closest(".sf-frame, .sf-card, main") && !element.closest(".sf-reader, .names, select, textarea");
    if (!ours || !text.data.trim() || !element.checkVisibility()) continue;
    range.selectNode(text);
    // A name may be cut short where its tooltip gives all of it.
    const hasTooltip = element.dataset.tooltipText === text.data;
    if (!hasTooltip && escapes(element, range.getBoundingClientRect())) faults.push(`overflows: ${text.data.trim()}`);
    if (range.getClientRects().length < 2) continue;
    for (const { 0: word, index } of text.data.matchAll(WORD)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.push(`breaks: ${word}`);
    }
  }
  return [...new Set(faults)];
}

/** A dialog's drop-downs that are too narrow for the choice that they show. */
export function cutChoices(root) {
  const cut = (select) => {
    const twin = select.cloneNode();
    twin.append(new Option(select.selectedOptions[0].text));
    twin.style.cssText = "position: absolute; width: auto; min-width: 0; max-width: none";
    select.after(twin);
    const wanted = twin.offsetWidth;
    twin.remove();
    return wanted > select.offsetWidth + 2;
  };
  return [...root.querySelectorAll(".sf-actions > select")]
    .filter(cut)
    .map((select) => `cut short: ${select.selectedOptions[0].text}`);
}

/** Empty fields that are too narrow for their hint. */
export function cutHints(root) {
  const pen = document.createElement("canvas").getContext("2d");
  const cut = (field) => {
    const { fontStyle, fontWeight, fontSize, fontFamily } = getComputedStyle(field, "::placeholder");
    const { paddingLeft, paddingRight } = getComputedStyle(field);
    pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
    const suggestionsArrow = field.list ? 20 : 0;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - suggestionsArrow;
    return pen.measureText(field.placeholder).width > room + 1;
  };
  return [...root.querySelectorAll(".small-fortune input:placeholder-shown")]
    .filter((field) => field.checkVisibility() && cut(field))
    .map((field) => `cut short: ${field.placeholder}`);
}

export function smallText(root) {
  const hasText = ({ childNodes }) => [...childNodes].some((node) => node.nodeName === "#text" && node.data.trim());
  return [...root.querySelectorAll(":is(.small-fortune, main) *")]
    .filter((element) => hasText(element) && parseFloat(getComputedStyle(element).fontSize) < 11)
    .map(({ textContent }) => `under 11 px: ${textContent.trim()}`);
}

/** Rows of controls that are meant to stay one line, and do not. */
export function brokenRows(root) {
  const broken = ({ children }) => {
    const boxes = [...children].map((child) => child.getBoundingClientRect());
    return boxes.some(({ top }) => top >= boxes[0].bottom);
  };
  return [...root.querySelectorAll(".sf-boxes, .sf-tools")].filter(broken).map((row) => `wraps: ${row.className}`);
}

/** The controls that cannot be scrolled to and hit with the pointer. */
export function outOfReach(root) {
  const ours = (control) => control.closest(".small-fortune") && !control.closest("prose-mirror");
  const hits = (control) => {
    const target = control.matches(".sf-reader, .sf-burn input") ? control.closest("label") : control;
    target.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    return target.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  return [...root.querySelectorAll("button, input, select, summary")]
    .filter((control) => ours(control) && control.checkVisibility() && !control.disabled && !hits(control))
    .map((control) => `out of reach: ${control.ariaLabel ?? (control.textContent.trim() || control.name)}`);
}
