/** A button that another feature puts on the GM's board and fight view. */
export interface BoardTool {
  id: string;
  /** A Font Awesome name, without "fa-". */
  icon: string;
  /** A language key. */
  label: string;
  run(combat: Combat.Implementation, opener: object): unknown;
}

export const BOARD_TOOLS: BoardTool[] = [];

/** Call it during "init". */
export const addBoardTool = (tool: BoardTool): void => void BOARD_TOOLS.push(tool);
