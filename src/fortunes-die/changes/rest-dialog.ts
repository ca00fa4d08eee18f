import { t } from "../../foundry/text";
import { d20Party } from "../actors/actor-model";
import { ownD20 } from "../actors/guards";
import { askForm } from "../form";
import { outcomeView } from "../words";
import { previewChange, type Changed } from "./change";
import { rest, restDraft, restParty } from "./recover";

/** Rest for one actor, which the GM can widen to the party; with no actor, for the party. */
export const askRest = (actor: Actor.Implementation | null, opener?: object): Changed =>
  askForm({
    template: "changes/rest-dialog",
    title: actor ? t("SF.D20.Title.rest", { name: actor.name }) : t("SF.D20.RestParty"),
    icon: "fa-solid fa-bed",
    watch: { updateActor: ({ type }: Actor.Implementation) => String(type) === "d20" },
    opener,
    fields: { days: "1", bed: false, party: false },
    context: () => ({ mayWiden: actor && game.user.isGM }),
    preview(fields) {
      if (!fields.days.trim()) return null;
      const draft = restDraft(fields);
      const resting = actor && !fields.party ? [ownD20(actor)] : d20Party();
      return {
        cases: resting.map((data) => ({ heading: data.parent.name, ...outcomeView(previewChange(data, draft)) })),
      };
    },
    submit: (fields) => (actor && !fields.party ? rest(actor, fields) : restParty(fields)),
  });
