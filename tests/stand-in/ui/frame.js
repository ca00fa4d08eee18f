// The window around an application: its header, its controls menu, dragging and resizing.
import { openMenu } from "./context-menu.js";
import { h, icon, iconButton } from "./dom.js";
import { label } from "./env.js";

export function buildFrame(app) {
  const { tag, classes, window: config } = app.options;
  const element = h(tag, { id: app.id, class: classes.join(" "), autocomplete: tag === "form" && "off" });
  if (!config.frame) return { element, parts: {} };
  const control = { class: "core-icon header-control" };
  const parts = {
    icon: h("i", { class: "window-icon", inert: true }),
    title: h("h1", { class: "window-title", id: `${app.id}-window-title` }),
    controls: iconButton("ellipsis-vertical", "Toggle Controls", () => showControls(app), control),
    close: iconButton("xmark", "Close Window", null, { ...control, "data-action": "close" }),
    content: h(config.contentTag, { class: ["window-content", ...config.contentClasses].join(" ") }),
    resize: config.resizable ? h("div", { class: "window-resize-handle" }) : undefined,
  };
  parts.header = h(
    "header",
    { class: "window-header", role: "none" },
    parts.icon,
    parts.title,
    parts.controls,
    parts.close,
  );
  element.append(parts.header, parts.content);
  element.setAttribute("aria-labelledby", parts.title.id);
  if (tag !== "form" && tag !== "dialog") element.setAttribute("role", "dialog");
  follow(app, parts.header, ({ left, top }, x, y) => ({ left: left + x, top: top + y }));
  if (parts.resize) {
    element.append(parts.resize);
    // As in Foundry, an axis that is "auto" cannot be resized.
    const along = (length, change) => (length === "auto" ? "auto" : length + change);
    follow(app, parts.resize, ({ width, height }, x, y) => ({ width: along(width, x), height: along(height, y) }));
  }
  return { element, parts };
}

/** The title is text, and changes only when a render asks for it. */
export function updateFrame(app, changes = {}) {
  if ("title" in changes) app.window.title.textContent = changes.title;
  if ("icon" in changes) app.window.icon.className = `window-icon ${changes.icon || "hidden"}`;
  app.window.controls.hidden = visibleControls(app).length === 0;
}

function visibleControls(app) {
  return app._getHeaderControls().filter(({ visible = true, ownership }) => {
    if (ownership && !app.document?.testUserPermission(game.user, ownership)) return false;
    return typeof visible === "function" ? visible.call(app) : visible;
  });
}

function showControls(app) {
  const entries = visibleControls(app).map((control) => ({
    content: [control.icon && icon(control.icon), label(control.label)],
    action: control.action,
    onclick: control.onClick,
  }));
  openMenu(app.window.controls, entries, app.window.header);
}

/** A drag goes by the position at its start, which Foundry keeps as `window.pointerStartPosition`. */
function follow(app, handle, positionFor) {
  handle.addEventListener("pointerdown", (start) => {
    if (start.target.closest("button")) return;
    const from = { ...app.position };
    const move = (event) =>
      app.setPosition(positionFor(from, event.clientX - start.clientX, event.clientY - start.clientY));
    start.preventDefault();
    handle.setPointerCapture(start.pointerId);
    handle.addEventListener("pointermove", move);
    handle.addEventListener("lostpointercapture", () => handle.removeEventListener("pointermove", move), {
      once: true,
    });
  });
}

const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** Sizes and places a window so that all of it is in view; with no place given, it is centred. */
export function fitPosition(element, position) {
  const { innerWidth, innerHeight } = element.ownerDocument.defaultView;
  const size = (value, most) => (value === "auto" ? value : clamp(value, 36, most));
  const width = size(position.width, innerWidth);
  const height = size(position.height, innerHeight);
  const pixels = (value) => (value === "auto" ? "" : `${value}px`);
  Object.assign(element.style, { width: pixels(width), height: pixels(height) });
  const place = (value, room) => clamp(value ?? Math.round(room / 2), 0, room);
  const left = place(position.left, innerWidth - element.offsetWidth);
  const top = place(position.top, innerHeight - element.offsetHeight);
  Object.assign(element.style, { left: pixels(left), top: pixels(top) });
  return { width, height, left, top };
}
