// What only a real page's stylesheets can tell.
import { t } from "../../foundry/text";
import { drawnIcons, expectSame, observed, Untestable, type Check } from "../expect";

function hasGlyph(className: string): boolean {
  const icon = document.body.appendChild(Object.assign(document.createElement("i"), { className }));
  const { content } = getComputedStyle(icon, "::before");
  icon.remove();
  return /^"[^"]/.test(content);
}

/** A stylesheet's style rules, with those that it imports or keeps in layers. Another host's cannot be read. */
function rulesIn(holder: CSSStyleSheet | CSSRule): CSSStyleRule[] {
  if ("selectorText" in holder) return [holder as CSSStyleRule];
  const { styleSheet, href } = holder as Partial<CSSImportRule>;
  if (href && new URL(href, location.href).origin !== location.origin) return [];
  const rules = (styleSheet ?? (holder as Partial<CSSGroupingRule>)).cssRules ?? [];
  return Array.from(rules).flatMap(rulesIn);
}

const BARE_ELEMENT = /(?:^|,)\s*(?:a|button|fieldset|h[1-4]|input|label|li|ol|p|select|textarea|ul)\s*(?:,|$)/;

export const styles: Check = async () => {
  const rules = Array.from(document.styleSheets).flatMap(rulesIn);
  if (!rules.length) throw new Untestable(t("SF.Check.Skip.styles"));
  const forced = rules.filter(
    ({ selectorText, style }) => BARE_ELEMENT.test(selectorText) && style.cssText.includes("!important"),
  );
  const ours = rules.some(({ selectorText }) => selectorText === ".small-fortune");
  expectSame({ ours, important: forced.map(({ selectorText }) => selectorText) }, { ours: true, important: [] });
};

export const icons: Check = async () => {
  if (!hasGlyph("fa-solid fa-check")) throw new Untestable(t("SF.Check.Skip.styles"));
  expectSame({ missing: [...drawnIcons].filter((icon) => !hasGlyph(icon)) }, { missing: [] });
  return observed("icons", { count: drawnIcons.size });
};
