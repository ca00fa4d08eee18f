import { t } from "../../foundry/text";
import { isLevelled, type TextItem } from "./rules/format";

export function itemView({ type, name, note, system }: TextItem) {
  const { level = 1, specialties = [], involuntary, constant, mode = "wielded", track = "none" } = system;
  const notes = [
    ...specialties,
    involuntary && t("SF.Field.involuntary"),
    constant && t("SF.Field.constant"),
    mode !== "wielded" && t(`SF.Mode.${mode}`),
    track !== "none" && `${t("SF.Field.track")}: ${t(`SF.Track.${track}`)}`,
    note,
  ];
  return { name, level, levelled: isLevelled(type), notes: notes.filter(Boolean).join(", ") };
}
