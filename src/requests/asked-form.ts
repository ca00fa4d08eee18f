// The part of a request's form that says who is asked: the context and the actions of the `sf-asked` partial.
import { readVisibility, type Visibility } from "../foundry/audience";
import { t } from "../foundry/text";
import { summary } from "../ledger/post";
import { optionsFrom, optionsOf } from "../ui/options";
import type { Actions } from "../ui/view";
import { readNeed, type Side } from "./asking";
import { NEEDS, type Need } from "./rules/group";
import { matching, SHORT_LIST } from "./search";

export interface AskedForm {
  sides: (Side & { asked: boolean })[];
  /** Everyone who can be added. */
  candidates(): Actor.Implementation[];
  search: string;
  need: Need;
  visibility: Visibility;
}

/** The party and those chosen. The chosen come ticked, or else the whole party. */
export const startingSides = (party: Actor.Implementation[], chosen: Actor.Implementation[]): AskedForm["sides"] =>
  [...new Set([...party, ...chosen])].map((actor) => ({ actor, asked: !chosen.length || chosen.includes(actor) }));

/** An unlinked token is told from its sidebar actor by its scene. */
const listedName = ({ name, token }: Actor.Implementation): string =>
  token ? summary(token.name, token.parent?.name) : name;

const othersOf = (form: AskedForm) =>
  form.candidates().filter((other) => !form.sides.some(({ actor }) => actor.uuid === other.uuid));

export const askedActions: Actions<{ draft: AskedForm }> = {
  ask: ({ draft }, { data, checked }) => Object.assign(draft.sides[Number(data.index)] ?? {}, { asked: !!checked }),
  toggleAll({ draft: { sides } }) {
    const asked = !sides.every((side) => side.asked);
    for (const side of sides) side.asked = asked;
  },
  search: ({ draft }, { value }) => (draft.search = value),
  // Enter in the search box adds the first match.
  addSide({ draft }, { value }) {
    const others = othersOf(draft);
    const actor = others.find(({ uuid }) => uuid === value) ?? (value ? matching(others, value)[0] : undefined);
    if (actor) draft.sides.push({ actor, asked: true });
  },
  need: ({ draft }, { value }) => (draft.need = readNeed(value)),
  visibility: ({ draft }, { value }) => (draft.visibility = readVisibility(value)),
};

/** With `difficulty`, each row has a field for its own, which runs the action "sideDifficulty". */
export function askedContext(form: AskedForm, difficulty?: number) {
  const others = othersOf(form);
  return {
    sides: form.sides.map((side) => ({
      name: listedName(side.actor),
      img: side.actor.img,
      asked: side.asked,
      own: difficulty !== undefined && { difficulty: side.difficulty ?? difficulty },
    })),
    mayAddSide: others.length > 0,
    others: matching(others, form.search).map((actor) => ({ value: actor.uuid, label: listedName(actor) })),
    search: (others.length > SHORT_LIST || !!form.search) && { text: form.search },
    needs: optionsFrom(NEEDS, (need) => t(`SF.Need.${need || "each"}`), form.need),
    visibilities: optionsOf(["public", "gm", "blind"], "SF.Visibility", form.visibility),
  };
}
