/** The page's own words. The build takes them from wording/page.py and the catalogues. */

import { remember, remembered } from "./preferences";

/** By language, as "pt-BR", then by ID. They are in the script, so a failure can be worded. */
declare const WORDS: Record<string, Record<string, string>>;

const catalogues = new Map(Object.entries(WORDS));
let current: string | undefined;

function nearest(code: string | null): string | undefined {
  const primary = (tag: string) => tag.toLowerCase().split(/[-_]/)[0];
  return code ? [...catalogues.keys()].find((tag) => primary(tag) === primary(code)) : undefined;
}

/** The game's language, or until it has greeted, a guess at it. */
export function pageLanguage(): string {
  if (current) return current;
  const asked = new URLSearchParams(location.search).get("language");
  return [asked, remembered("language"), ...navigator.languages].map(nearest).find(Boolean) ?? "en";
}

export function word(id: string, slots: Record<string, string | number> = {}): string {
  const template = catalogues.get(pageLanguage())?.[id];
  if (template === undefined) throw new Error(`wording/page.py has no word "${id}"`);
  return template.replace(/\{(\w+)\}/g, (slot, name: string) => String(slots[name] ?? slot));
}

/** Puts the page into a language, such as "pt_BR". True if that changed it. */
export function useLanguage(code: string): boolean {
  const language = nearest(code) ?? "en";
  if (language === current) return false;
  current = document.documentElement.lang = language;
  remember("language", language);
  for (const element of document.querySelectorAll<HTMLElement>("[data-word]")) {
    element.textContent = word(element.dataset.word ?? "");
  }
  return true;
}
