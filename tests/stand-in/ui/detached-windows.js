// What v14 adds to every application: children, and a browser window of its own.
import { ApplicationV2 } from "./application.js";
import { h } from "./dom.js";
import { watchKeys } from "./keyboard.js";
import { watchLinks } from "./text-editor.js";
import { watchTooltips } from "./tooltips.js";

const parents = new WeakMap();
const families = new WeakMap();
const popups = new WeakMap();

const isDetached = (app) => Boolean(app.element) && app.element.ownerDocument !== document;

function openPopup(app) {
  const { width, height } = app.element.getBoundingClientRect();
  const popup = window.open("", "", `popup,width=${width},height=${height}`);
  const page = popup.document;
  page.title = app.title;
  page.documentElement.lang = document.documentElement.lang;
  const styles = [...document.querySelectorAll("style, link[rel=stylesheet]")].map((node) => node.cloneNode(true));
  page.head.append(h("base", { href: document.baseURI }), ...styles);
  // Foundry copies "document properties" (foundryvtt#13128), which may not take in a system's own classes.
  page.body.classList.add(...[...document.body.classList].filter((name) => !name.startsWith("sf-")), "detached");
  for (const watch of [watchKeys, watchLinks, watchTooltips]) watch(page);
  popup.addEventListener("pagehide", () => popups.get(app) === popup && app.close());
  Hooks.callAll("openDetachedWindow", app.id, popup);
  return popup;
}

function move(app, to) {
  const from = app.element.ownerDocument;
  to.body.append(app.element);
  app.element.classList.toggle("fills-window", popups.has(app));
  app.setPosition({ left: undefined, top: undefined });
  if (to === document) app._onAttach(from, to);
  else app._onDetach(from, to);
  for (const child of app.children.values()) move(child, to);
}

function closePopup(app) {
  const popup = popups.get(app);
  popups.delete(app);
  return popup;
}

function leaveParent(app) {
  app.parent?.children.delete(app.id);
  parents.delete(app);
}

const members = {
  get parent() {
    return parents.get(this) ?? null;
  },
  get children() {
    if (!families.has(this)) families.set(this, new Map());
    return families.get(this);
  },
  async renderChild(app, options = {}) {
    leaveParent(app);
    parents.set(app, this);
    this.children.set(app.id, app);
    await app.render({ force: true, ...options });
    if (app.element && this.element && app.element.ownerDocument !== this.element.ownerDocument) {
      move(app, this.element.ownerDocument);
    }
    return app;
  },
  async detachWindow() {
    leaveParent(this);
    popups.set(this, openPopup(this));
    move(this, popups.get(this).document);
    return this.render();
  },
  async attachWindow() {
    const popup = closePopup(this);
    move(this, document);
    popup?.close();
    return this.render();
  },
  _canDetach() {
    return !popups.has(this);
  },
  _canAttach() {
    return isDetached(this) && !this.parent;
  },
  _onDetach() {},
  _onAttach() {},
};

export function installDetachedWindows() {
  Object.defineProperties(ApplicationV2.prototype, Object.getOwnPropertyDescriptors(members));
  const { window: frame, actions } = ApplicationV2.DEFAULT_OPTIONS;
  frame.controls.push(
    {
      icon: "fa-solid fa-arrow-up-right-from-square",
      label: "Detach",
      action: "detach",
      visible() {
        return this._canDetach();
      },
    },
    {
      icon: "fa-solid fa-down-left-and-up-right-to-center",
      label: "Attach",
      action: "attach",
      visible() {
        return this._canAttach();
      },
    },
  );
  Object.assign(actions, {
    detach() {
      return this.detachWindow();
    },
    attach() {
      return this.attachWindow();
    },
  });
  Hooks.on("closeApplicationV2", (app) => {
    for (const child of app.children.values()) void child.close();
    leaveParent(app);
    closePopup(app)?.close();
  });
}
