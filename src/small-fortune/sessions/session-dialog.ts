import { requireGM } from "../../foundry/guards";
import { plural } from "../../foundry/text";
import { handlers, part } from "../../ui/application";
import type { Actions } from "../../ui/view";
import { EVERY_ACTOR, FortuneWindow } from "../../ui/window";
import { ownData } from "../actors/actor-model";
import { playerCharacters } from "../actors/party";
import { allowanceFor } from "../rules/prices";
import { knownEvents } from "./party-event";
import { lastHours, readHours, startSession } from "./start-session";

interface State {
  hours: number;
  /** The hours as they were typed. */
  typed: string;
  absent: Set<string>;
  known: Set<string>;
}

const actions: Actions<SessionDialog> = {
  hours: ({ draft }, { value }) => Object.assign(draft, { hours: readHours(value), typed: value }),
  present: ({ draft }, { value, checked }) => (checked ? draft.absent.delete(value) : draft.absent.add(value)),

  async start(dialog) {
    const { hours, absent, known } = dialog.draft;
    await startSession({ hours, actors: playerCharacters().filter(({ uuid }) => !absent.has(uuid)) }, known);
    await dialog.close();
  },
};

class SessionDialog extends FortuneWindow {
  static override DEFAULT_OPTIONS = {
    id: "small-fortune-session",
    window: { title: "TYPES.ChatMessage.session", icon: "fa-solid fa-play" },
    position: { width: 440 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("small-fortune/sessions/session-dialog") };

  constructor(readonly draft: State) {
    super();
  }

  protected override get watched() {
    return EVERY_ACTOR;
  }

  protected override async _prepareContext() {
    const { hours, typed, absent } = this.draft;
    return {
      typed,
      allowance: plural("SF.Session.Each", allowanceFor(hours)),
      party: playerCharacters().map((actor) => {
        const { drama, tally } = ownData(actor);
        const unspent = tally.development > 0 && plural("SF.Develop.Unspent", tally.development);
        return { uuid: actor.uuid, name: actor.name, present: !absent.has(actor.uuid), drama: drama.value, unspent };
      }),
    };
  }
}

export function askSession(opener?: object): Promise<unknown> {
  requireGM();
  const hours = lastHours();
  const typed = String(Number(hours.toFixed(3)));
  return new SessionDialog({ hours, typed, absent: new Set(), known: knownEvents() }).open(opener);
}
