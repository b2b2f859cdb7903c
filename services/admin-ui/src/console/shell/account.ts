import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../../base/view.ts";
import { glyph } from "../../ui/glyphs.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import { chooseTheme, currentTheme, THEMES, type Theme } from "../app/theme.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import { messages } from "./messages.ts";

const door = glyph("M6.5 2.5h-3v11h3M10.5 5l3 3-3 3M13 8H6.5");
const THEME_GLYPHS: Record<Theme, TemplateResult> = {
  system: glyph("M2.5 3h11v8h-11zM6 13.5h4M8 11v2.5"),
  light: glyph(
    "M8 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M8 1.75v1M8 13.25v1M1.75 8h1M13.25 8h1M3.6 3.6l.7.7M11.7 11.7l.7.7M3.6 12.4l.7-.7M11.7 4.3l.7-.7",
  ),
  dark: glyph("M13.5 9.3A5.6 5.6 0 1 1 6.7 2.5a4.9 4.9 0 0 0 6.8 6.8"),
};

/** The foot of the sidebar: who is signed in, the theme and the way out. */
export function account(view: View, signOut: () => void): TemplateResult {
  const text = view.text(messages);
  const { viewer } = view;
  return html`<div class="account">
    ${
      viewer
        ? html`<p class="viewer">
            <span class="label truncate">${viewer.name}</span>
            <span class="badge">${enumLabel(view, sharedMessages, "role", viewer.role)}</span>
          </p>`
        : nothing
    }
    <button class="link" @click=${signOut}>${door}${text("signOut")}</button>
    <div class="themes" role="radiogroup" aria-label=${text("theme")}>
      ${THEMES.map((theme) => themeChoice(view, theme))}
    </div>
  </div>`;
}

function themeChoice(view: View, theme: Theme): TemplateResult {
  const name = view.text(messages)(theme);
  const choose = (): void => {
    chooseTheme(theme);
    view.update();
  };
  return html`<label title=${name}>
    <input
      type="radio"
      name="theme"
      aria-label=${name}
      .checked=${live(theme === currentTheme())}
      @change=${choose}
    />
    ${THEME_GLYPHS[theme]}
  </label>`;
}
