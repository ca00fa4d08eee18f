import { requireGM } from "../../foundry/guards";
import { plural } from "../../foundry/text";
import { handlers, part } from "../../ui/application";
import type { Actions } from "../../ui/view";
import { EVERY_ACTOR, FortuneDialog } from "../../ui/window";
import { ownData } from "../actors/actor-model";
import { playerCharacters } from "../actors/party";
import { houseRules } from "../campaign/house-rules";
import { allowanceFor } from "../rules/prices";
import { previously } from "./chronicle/page";
import { sessionUnderWay } from "./current-session";
import { knownEvents } from "./party-event";
import { begunWarning, lastHours, readHours, restartedSession, startSession } from "./start-session";

interface State {
  hours: number;
  /** The hours as they were typed. */
  typed: string;
  absent: Set<string>;
  known: Set<string>;
}

const presentActors = ({ absent }: State) => playerCharacters().filter(({ uuid }) => !absent.has(uuid));

const actions: Actions<SessionDialog> = {
  hours: ({ draft }, { value }) => Object.assign(draft, { hours: readHours(value), typed: value }),
  present: ({ draft }, { value, checked }) => (checked ? draft.absent.delete(value) : draft.absent.add(value)),

  start: (dialog) =>
    dialog.finish(() =>
      startSession({ hours: dialog.draft.hours, actors: presentActors(dialog.draft) }, dialog.draft.known),
    ),
};

class SessionDialog extends FortuneDialog<unknown> {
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
    const session = sessionUnderWay();
    return {
      typed,
      begun: session && { warning: begunWarning(session), restarts: !!restartedSession(presentActors(this.draft)) },
      previously: previously(),
      allowance: plural("SF.Session.Each", allowanceFor(hours, houseRules())),
      party: playerCharacters().map((actor) => {
        const { drama, tally } = ownData(actor);
        const unspent = tally.development > 0 && plural("SF.Develop.Unspent", tally.development);
        return {
          uuid: actor.uuid,
          name: actor.name,
          img: actor.img,
          present: !absent.has(actor.uuid),
          drama: drama.value,
          unspent,
        };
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
