// Paste or open stat blocks, see how they are read, and create them.
import { notify, plural, Refusal, t } from "../../foundry/text";
import { handlers, part } from "../../ui/application";
import type { Actions } from "../../ui/view";
import { FortuneWindow } from "../../ui/window";
import { listsOf } from "./block-view";
import { createFromBlocks, problemText, readText, requireSize } from "./character-text";
import type { Reading } from "./rules/read";

interface State extends Reading {
  text: string;
  refusal: string;
}

/** The preview spells out this many blocks, and this many problems; the rest are counted. */
const SHOWN = 50;

const blank = (): State => ({ text: "", blocks: [], guesses: [], problems: [], refusal: "" });

function preview(draft: State, text: string): void {
  // Leaving the field reports the same text again, which must not undo what was ticked.
  if (text === draft.text) return;
  Object.assign(draft, blank(), { text });
  try {
    Object.assign(draft, readText(text));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    draft.refusal = error.message;
  }
}

const more = ({ length }: readonly unknown[]) => length > SHOWN && t("SF.Import.More", { count: length - SHOWN });

const actions: Actions<ImportWindow> = {
  text: ({ draft }, { value }) => preview(draft, value),

  async open({ draft, element: root }, { element }) {
    const picker = element as HTMLInputElement;
    const files = [...(picker.files ?? [])];
    picker.value = "";
    requireSize(files.reduce((total, { size }) => total + size, 0));
    const field = root.querySelector("textarea");
    if (!field || !files.length) return;
    const texts = await Promise.all(files.map((file) => foundry.utils.readTextFromFile(file)));
    field.value = [field.value, ...texts].filter((text) => text.trim()).join("\n\n---\n\n");
    preview(draft, field.value);
  },

  unfinished({ draft }, { value, checked }) {
    Object.assign(draft.blocks[Number(value)]?.values ?? {}, { creation: checked ? "unfinished" : "finished" });
  },

  async create(window) {
    const actors = await createFromBlocks(window.draft.blocks);
    notify(plural("SF.Import.Created", actors.length));
    await window.close();
  },
};

class ImportWindow extends FortuneWindow {
  static override DEFAULT_OPTIONS = {
    id: "small-fortune-import",
    window: { title: "SF.Import.Open", icon: "fa-solid fa-file-import" },
    position: { width: 820 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("small-fortune/stat-blocks/import-window") };

  readonly draft = blank();

  protected override async _prepareContext() {
    const { text, blocks, guesses, problems, refusal } = this.draft;
    return {
      text,
      problems: [refusal, ...problems.slice(0, SHOWN).map(problemText), more(problems)].filter(Boolean),
      guesses: [...guesses.slice(0, SHOWN).map(problemText), more(guesses)].filter(Boolean),
      blocks: blocks.slice(0, SHOWN).map((block) => {
        const { type, concept, dice, creation } = block.values;
        return {
          name: block.name,
          kind: t(`TYPES.Actor.${type}`),
          dice: dice !== undefined && plural("SF.Count.dice", Number(dice)),
          concept,
          character: type === "character",
          unfinished: creation === "unfinished",
          lists: listsOf(block).filter(({ rows }) => rows.length),
          description: block.description.join(" "),
        };
      }),
      more: more(blocks),
      create: plural(problems.length ? "SF.Import.CreateAnyway" : "SF.Import.Create", blocks.length),
    };
  }
}

export const openImport = (opener?: object): Promise<unknown> => new ImportWindow().open(opener);
