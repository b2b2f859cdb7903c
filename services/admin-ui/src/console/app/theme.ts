import { remember, remembered } from "./storage.ts";

export const THEMES = ["system", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export function currentTheme(): Theme {
  return THEMES.find((theme) => theme === remembered("theme")) ?? "system";
}

export function chooseTheme(theme: Theme): void {
  remember("theme", theme);
  applyTheme();
}

/** The elements take their colours from the page's scheme, as they do in any host. */
export function applyTheme(): void {
  const theme = currentTheme();
  document.documentElement.style.colorScheme = theme === "system" ? "light dark" : theme;
}
