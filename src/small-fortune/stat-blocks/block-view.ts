import { t } from "../../foundry/text";
import { isLevelled } from "./rules/entry";
import { LISTS, type Block } from "./rules/format";

/** The lists of a stat block, for the preview of an import and for print. */
export const listsOf = ({ items }: Block) =>
  Object.keys(LISTS).map((type) => ({
    type,
    title: t(`SF.Term.${type}.name`),
    levelled: isLevelled(type),
    rows: items
      .filter((item) => item.type === type)
      .map(
        ({ name, note, system: { level = 1, specialties = [], involuntary, constant, mode = "wielded", track } }) => ({
          name,
          level,
          notes: [
            ...specialties,
            involuntary && t("SF.Field.involuntary"),
            constant && t("SF.Field.constant"),
            mode !== "wielded" && t(`SF.Mode.${mode}`),
            track && track !== "none" && `${t("SF.Field.track")}: ${t(`SF.Track.${track}`)}`,
            note,
          ]
            .filter(Boolean)
            .join(", "),
        }),
      ),
  }));
