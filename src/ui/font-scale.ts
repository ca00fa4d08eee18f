/** The font size, in pixels, that our windows are measured for. */
const USUAL_FONT_SIZE = 16;

type Length = number | "auto" | undefined;

/** Enlarges a window's opening size for someone who has chosen a large font, as far as the screen has room. */
export function scaleToFontSize<Options extends { position: { width?: Length; height?: Length } }>(
  options: Options,
): Options {
  const scale = parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_FONT_SIZE || 1;
  const grow = (usual: Length, room: number) =>
    typeof usual === "number" ? Math.round(Math.max(usual, Math.min(usual * scale, room))) : usual;
  const { position } = options;
  // A quarter of the width stays clear for the chat.
  position.width = grow(position.width, window.innerWidth * 0.75);
  position.height = grow(position.height, window.innerHeight * 0.92);
  return options;
}
