// The strip of canvas tools, showing only the buttons that packages add through getSceneControlButtons.
import { ApplicationV2 } from "./application.js";
import { iconButton } from "./dom.js";
import { label } from "./env.js";
import { Drawn } from "./sidebar-tab.js";

export class SceneControls extends Drawn(ApplicationV2) {
  static DEFAULT_OPTIONS = { id: "scene-controls", classes: ["core-ui"], window: { frame: false, positioned: false } };

  async _renderHTML() {
    const controls = { tokens: { name: "tokens", tools: {} } };
    Hooks.callAll("getSceneControlButtons", controls);
    const tools = Object.values(controls).flatMap((control) => Object.values(control.tools));
    return tools
      .filter((tool) => tool.visible !== false)
      .map((tool) =>
        iconButton(tool.icon, label(tool.title), (event) => tool.onChange(event, true), { "data-tool": tool.name }),
      );
  }
}
