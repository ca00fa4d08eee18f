import { errorText } from "./error-text";

const MOST_LISTED = 5;

/**
 * Collects the errors that no check awaits: those in hooks, in Foundry's own redraws and in modules. Without this, only
 * the browser's console would have them.
 */
export class BackgroundErrors {
  /** The id of the check that is running. */
  during = "";
  /** The check during which each text was first seen. */
  readonly #seen = new Map<string, string>();
  readonly #hook = Hooks.on("error", (...args) => this.#add(args[1]));

  readonly #listener = (event: ErrorEvent | PromiseRejectionEvent) =>
    this.#add("reason" in event ? event.reason : event.error);

  constructor() {
    window.addEventListener("error", this.#listener);
    window.addEventListener("unhandledrejection", this.#listener);
  }

  #add(error: unknown): void {
    // A browser's notices, such as that of a ResizeObserver loop, carry no error.
    const text = error ? errorText(error) : "";
    if (text && !this.#seen.has(text)) this.#seen.set(text, this.during);
  }

  /** Stops collecting, and gives the first few as one line. */
  finish(): string {
    Hooks.off("error", this.#hook);
    window.removeEventListener("error", this.#listener);
    window.removeEventListener("unhandledrejection", this.#listener);
    const lines = [...this.#seen].map(([text, id]) => `(${id}) ${text}`);
    return [...lines.slice(0, MOST_LISTED), ...(lines.length > MOST_LISTED ? ["…"] : [])].join(" · ");
  }
}
