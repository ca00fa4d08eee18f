export const SYSTEM = "small-fortune";

/** The address of one of the system's own files. */
export const systemPath = (path: string): string => `systems/${SYSTEM}/${path}`;

export const iconPath = (name: string): string => systemPath(`assets/icons/${name}.svg`);
