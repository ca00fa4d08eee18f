/** The size of type, in pixels, that our windows are measured for. */
const USUAL_TYPE = 16;

/** A window's opening size: larger for someone who has chosen large type, as far as the screen has room. */
export function scaleToFontSize(size: { width: number; height?: number }): typeof size {
  const scale = parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_TYPE || 1;
  const grow = (usual: number, room: number) => Math.round(Math.max(usual, Math.min(usual * scale, room)));
  // A quarter of the width stays clear for the chat.
  const width = grow(size.width, window.innerWidth * 0.75);
  return size.height ? { width, height: grow(size.height, window.innerHeight * 0.92) } : { width };
}
