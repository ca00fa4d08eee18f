export function setUpCheck(): void {}
