export function setUpCombat(): void {}
