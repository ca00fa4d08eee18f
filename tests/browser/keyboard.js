/** Presses Tab, or Shift+Tab if that is the way, until the control has the focus, as someone without a mouse would. */
export async function tabTo(page, control) {
  const target = await control.elementHandle();
  const way = () =>
    target.evaluate((element) => {
      const focused = element.ownerDocument.activeElement;
      if (element === focused) return "";
      return focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
    });
  for (let presses = 0, key; (key = await way()); presses++) {
    if (presses > 300) throw new Error(`The keyboard cannot reach ${control}`);
    await page.keyboard.press(key);
  }
}
