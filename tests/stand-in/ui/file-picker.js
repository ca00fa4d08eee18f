// A file picker that asks for a path, since the stand-in has no user data folder to browse.
import { ask } from "./dialog.js";
import { field, h } from "./dom.js";
import { unawaited } from "./env.js";

export class FilePicker {
  static get implementation() {
    return FilePicker;
  }

  constructor(options = {}) {
    this.options = options;
  }

  /** Resolves once the picker is open, not when a file is chosen. It does not open for a plain player. */
  async browse() {
    if (!game.user.can("FILES_BROWSE")) return this;
    const { current = "", callback } = this.options;
    void unawaited(async () => {
      const path = h("input", { type: "text", name: "path", value: current, autofocus: true });
      const answer = await ask("Image Browser", "Select File", field("File path", path));
      if (answer?.path) await callback?.(answer.path, this);
    });
    return this;
  }

  render() {
    return this.browse();
  }
}
