// The Campaign window: the world's skin, house rules, words and lists. Every control saves at once.

import { range } from "../../common/numbers";
import { requireGM } from "../../foundry/guards";
import { SYSTEM } from "../../foundry/system";
import { notify, Refusal, refuse, t } from "../../foundry/text";
import { skinPickerActions, skinPickerContext } from "../../skins/picker";
import { handlers, part } from "../../ui/application";
import { confirm } from "../../ui/confirm";
import { optionsOf } from "../../ui/options";
import type { Actions, Control } from "../../ui/view";
import { FortuneWindow } from "../../ui/window";
import { levelName } from "../rank-names";
import { CRITICAL, LEVELS, TRACKS, TRIVIAL } from "../rules/damage";
import { DEFAULT_RULES } from "../rules/prices";
import { SOURCE_CHANGES, sourcePickerActions, sourcePickerContext } from "../suggestions/source-picker";
import { resetHouseRules, setHouseRules } from "./actions";
import { exportCampaign, importCampaign, MAX_FILE_BYTES } from "./file";
import { houseRules } from "./house-rules";
import { limitsOf } from "./read-rules";
import { usualText } from "./texts";

const TABS = ["rules", "words", "lists"];

/** The numbers of the rules tab, by section. Each is labelled by `SF.Campaign.Rule.<its path>`. */
const SECTIONS = {
  drama: ["dramaPerHour", "dramaPrices.fortune", "dramaPrices.extraUse", "dramaPrices.damage"],
  awards: Object.keys(DEFAULT_RULES.awards).map((reason) => `awards.${reason}`),
  development: ["creationPoints", "developmentPrices.level", "developmentPrices.trait", "helpers"],
};

function numberView(path: string, label = t(`SF.Campaign.Rule.${path}`)) {
  const [min, max] = limitsOf(path);
  const value: unknown = foundry.utils.getProperty(houseRules(), path);
  const usual: unknown = foundry.utils.getProperty(DEFAULT_RULES, path);
  return { path, label, min, max, value, usual: value !== usual && t("SF.Campaign.Usual", { value: String(usual) }) };
}

function rulesView() {
  const track = game.settings.get(SYSTEM, "track");
  const budgets = Object.keys(DEFAULT_RULES.budgets).flatMap((type) => {
    const name = t(`SF.Term.${type}.name`);
    const least =
      type === "skill" || type === "feat"
        ? [numberView(`budgets.${type}.least`, t("SF.Campaign.Least", { name }))]
        : [];
    return [numberView(`budgets.${type}.points`, name), ...least];
  });
  const sections = Object.entries(SECTIONS).map(([id, paths]) => ({
    id,
    fields: paths.map((path) => numberView(path)),
  }));
  return {
    sections: [...sections, { id: "creation", fields: budgets }],
    tracks: optionsOf(TRACKS, "SF.Track", track),
    cascade: game.settings.get(SYSTEM, "cascade"),
    boxes: range(TRIVIAL, CRITICAL).map((level) => numberView(`customTrack.${LEVELS[level]}`, levelName(level))),
  };
}

const wordsView = () =>
  Object.entries(houseRules().words).map(([code, value]) => ({
    path: `words.${code}`,
    value,
    usual: usualText(code === "drama" ? "Term.drama.name" : `Rank.${code}`),
  }));

async function importFile(file: File): Promise<void> {
  try {
    if (file.size > MAX_FILE_BYTES) refuse("SF.Campaign.NotAFile");
    await importCampaign(await foundry.utils.readTextFromFile(file));
  } catch (error) {
    if (error instanceof Refusal) refuse("SF.Campaign.BadFile", { file: file.name, cause: error.message });
    throw error;
  }
  notify(t("SF.Campaign.Imported", { file: file.name }));
}

/** A refusal names a rule by its path, as a file or a macro would. Here the field's label takes its place. */
async function setRule(_window: unknown, { name, value, element }: Control): Promise<void> {
  try {
    await setHouseRules(foundry.utils.expandObject({ [name]: value }));
  } catch (error) {
    if (error instanceof Refusal)
      error.message = error.message.replace(name, () => element.getAttribute("aria-label") ?? name);
    throw error;
  }
}

const actions: Actions<CampaignWindow> = {
  ...skinPickerActions,
  ...sourcePickerActions,
  show: (window, { value }) => (window.shown = value),
  setRule,
  setTrack: (_window, { value }) =>
    game.settings.set(SYSTEM, "track", TRACKS.find((track) => track === value) ?? "standard"),
  setCascade: (_window, { checked }) => game.settings.set(SYSTEM, "cascade", !!checked),
  save: () => foundry.utils.saveDataToFile(exportCampaign(), "application/json", "small-fortune-campaign.json"),

  async load(_window, { element }) {
    const picker = element as HTMLInputElement;
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) await importFile(file);
  },

  async reset(window) {
    if (!(await confirm("SF.Campaign.Reset", t("SF.Campaign.ResetQuestion"), window))) return;
    await Promise.all([
      resetHouseRules(),
      game.settings.set(SYSTEM, "track", "standard"),
      game.settings.set(SYSTEM, "cascade", false),
    ]);
  },
};

class CampaignWindow extends FortuneWindow {
  static override DEFAULT_OPTIONS = {
    id: "small-fortune-campaign",
    window: { title: "SF.Campaign.Title", icon: "fa-solid fa-sliders" },
    position: { width: 680, height: 700 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("small-fortune/campaign/campaign-window") };

  shown = "rules";

  protected override get watched() {
    return { ...SOURCE_CHANGES, createSetting: Boolean, updateSetting: Boolean };
  }

  protected override async _prepareContext() {
    return {
      skinPicker: skinPickerContext(),
      tabs: optionsOf(TABS, "SF.Campaign.Tab", this.shown),
      rules: this.shown === "rules" && rulesView(),
      words: this.shown === "words" && wordsView(),
      sources: this.shown === "lists" && sourcePickerContext(),
    };
  }
}

export function openCampaign(opener?: object): Promise<unknown> {
  requireGM();
  return new CampaignWindow().open(opener);
}
