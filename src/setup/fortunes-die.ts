export function setUpFortunesDie(): void {}
