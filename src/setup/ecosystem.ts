export function setUpEcosystem(): void {}
