// The visual half of the stand-in.
export function installInterface() {}
export async function startInterface() {}
export async function renderMessageFrame() {}
export function sheetClassFor() {}
