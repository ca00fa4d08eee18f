// Paste or open stat blocks, see everything that will be created, settle what is doubtful, and create it.
import { notify, plural, Refusal, t } from "../../foundry/text";
import { handlers, part } from "../../ui/application";
import type { Actions } from "../../ui/view";
import { FortuneDialog } from "../../ui/window";
import { factsOf, listsOf } from "./block-view";
import { createFromBlocks, readText, requireSize } from "./import-text";
import { questionText, questionView } from "./question-view";
import { ACTOR_TYPES } from "./rules/fields";
import { needsAnswer } from "./rules/questions";
import type { ReadBlock, ReadText } from "./rules/read";

/** The preview lists this many questions, and counts the rest. */
const MAX_QUESTIONS = 200;

/** Kept until its actors are created, so that closing it loses no text and no answer. */
let unfinishedImport: ImportWindow | undefined;

const actions: Actions<ImportWindow> = {
  text: (window, { value }) => (window.text = value),
  chooseReading: ({ answers }, { data: { question = "", kind = "" } }) => answers.set(question, kind),
  chooseType: ({ answers }, { data: { block = "" }, value }) => answers.set(block, value),
  unfinished: ({ unfinished }, { data: { block = "" }, checked }) => unfinished.set(block, !!checked),

  async open(window, { element }) {
    const picker = element as HTMLInputElement;
    const files = [...(picker.files ?? [])];
    picker.value = "";
    requireSize(files.reduce((total, { size }) => total + size, 0));
    const field = window.element.querySelector("textarea");
    if (!field || !files.length) return;
    const texts = await Promise.all(files.map((file) => foundry.utils.readTextFromFile(file)));
    field.value = [field.value, ...texts].filter((text) => text.trim()).join("\n\n---\n\n");
    window.text = field.value;
  },

  create: (window) =>
    window.finish(async () => {
      const actors = await createFromBlocks(window.read().blocks);
      unfinishedImport = undefined;
      notify(plural("SF.Import.Created", actors.length));
    }),
};

function blockView(block: ReadBlock, index: number) {
  const { type, concept, creation } = block.values;
  return {
    ...block,
    index,
    concept,
    types: ACTOR_TYPES.map((value) => ({
      value,
      label: t(value === "shared" ? "SF.Import.Shared" : `TYPES.Actor.${value}`),
      selected: value === type,
    })),
    facts: factsOf(block.values).join(" · "),
    character: type === "character",
    unfinished: creation === "unfinished",
    lists: listsOf(block).filter(({ rows }) => rows.length),
  };
}

function createLabel({ blocks, questions }: ReadText): string {
  const open = questions.filter(needsAnswer);
  if (open.some(({ chosen }) => chosen.kind === "skip")) return plural("SF.Import.CreateAnyway", blocks.length);
  return plural(open.length ? "SF.Import.CreateAsShown" : "SF.Import.Create", blocks.length);
}

class ImportWindow extends FortuneDialog<unknown> {
  static override DEFAULT_OPTIONS = {
    id: "small-fortune-import",
    window: { title: "SF.Import.Open", icon: "fa-solid fa-file-import" },
    position: { width: 980, height: 640 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("small-fortune/stat-blocks/import-window") };

  text = "";
  /** The chosen readings and types of actor. */
  readonly answers = new Map<string, string>();
  /** Whether a character stays in creation, by the id of its block. */
  readonly unfinished = new Map<string, boolean>();

  read(): ReadText {
    const read = readText(this.text, this.answers);
    for (const { id, values } of read.blocks) {
      if (this.unfinished.has(id)) values.creation = this.unfinished.get(id) ? "unfinished" : "finished";
    }
    return read;
  }

  protected override async _prepareContext() {
    let read: ReadText = { blocks: [], questions: [] };
    let refusal = "";
    try {
      read = this.read();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error.message;
    }
    const { blocks, questions } = read;
    const unlisted = questions.length - MAX_QUESTIONS;
    return {
      text: this.text,
      refusal,
      questions: questions
        .toSorted((a, b) => Number(!!a.optional) - Number(!!b.optional))
        .slice(0, MAX_QUESTIONS)
        .map((question) => ({ ...questionView(question), text: questionText(question) })),
      more: unlisted > 0 && t("SF.Import.More", { count: unlisted }),
      blocks: blocks.map(blockView),
      create: createLabel(read),
    };
  }
}

export const openImport = (opener?: object): Promise<unknown> => (unfinishedImport ??= new ImportWindow()).open(opener);
