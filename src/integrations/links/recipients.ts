import { selectedActors } from "../../foundry/actors";
import { refuse } from "../../foundry/text";
import { ownData } from "../../small-fortune/actors/actor-model";
import { playerCharacters } from "../../small-fortune/actors/party";
import { actingActors } from "../../small-fortune/rolls/acting";
import { handlers, part } from "../../ui/application";
import type { Actions } from "../../ui/view";
import { FortuneDialog } from "../../ui/window";

type Actors = Actor.Implementation[];

const actions: Actions<RecipientsDialog> = {
  choose: ({ draft }, { value, checked }) => Object.assign(draft[Number(value)] ?? {}, { chosen: checked }),
  apply: (dialog) => dialog.finish(() => dialog.draft.filter(({ chosen }) => chosen).map(({ actor }) => actor)),
};

class RecipientsDialog extends FortuneDialog<Actors> {
  static override DEFAULT_OPTIONS = {
    position: { width: 320 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("integrations/recipients-dialog") };

  constructor(
    readonly draft: { actor: Actor.Implementation; chosen: boolean }[],
    title: string,
  ) {
    super({ window: { title } });
  }

  protected override async _prepareContext() {
    return {
      rows: this.draft.map(({ actor, chosen }) => ({ name: actor.name, img: actor.img, chosen })),
      nobody: !this.draft.some(({ chosen }) => chosen),
    };
  }
}

/** Whom a link acts on. A GM with no token selected is asked, from the party, who start ticked if `everyone`. */
export async function recipients(title: string, everyone: boolean, opener?: object): Promise<Actors> {
  const asks = game.user.isGM && !selectedActors().length;
  const actors = (asks ? playerCharacters() : actingActors()).map((actor) => ownData(actor).parent);
  if (!actors.length) refuse("SF.Refusal.NoActor");
  if (!asks) return actors;
  const rows = actors.map((actor) => ({ actor, chosen: everyone }));
  return (await new RecipientsDialog(rows, title).ask(opener)) ?? [];
}
