import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { modelBadge } from "../../fields/model-badge.ts";
import { dots } from "../../ui/action-menu.ts";
import { avatar, type Icons } from "../../ui/avatar.ts";
import { messages } from "./messages.ts";
import { fullName, type ProfileRow } from "./profile-rows.ts";

interface RowContext {
  project: string | undefined;
  icons: Icons | undefined;
  /** A global profile, among those of a project. */
  isInherited: boolean;
  /** Says that a proposal changes it, or that its editor was left unsaved. */
  mark: unknown;
  onOpen(): void;
  /** Absent where nothing can be done. */
  onMenu?: (event: MouseEvent) => void;
}

export function profileRow(view: View, profile: ProfileRow, context: RowContext): TemplateResult {
  const { icons, isInherited, onOpen, onMenu } = context;
  const { isDefault, model, adapts, blueprintVersionNumber: pin } = profile;
  const text = view.text(messages);
  const name = fullName(profile);
  return html`<li class="row" part="row" aria-label=${name} @contextmenu=${onMenu}>
    ${avatar({ icon: profile.displayIcon, color: profile.blueprint.color }, icons)}
    <div class="row-text">
      <div class="title-line">
        <button type="button" class="row-link label truncate" @click=${onOpen}>${name}</button>
        ${isInherited ? html`<span class="badge">${text(isDefault ? "profilesGlobalDefault" : "profilesGlobal")}</span>` : nothing}
        ${adapts ? html`<span class="badge">${text(adapts.isDefault ? "profilesAdaptedDefault" : "profilesAdapted")}</span>` : nothing}
        ${isDefault && !isInherited ? html`<span class="badge accent">${text("profilesDefault")}</span>` : nothing}
        ${pin ? html`<span class="badge">${text("profilesPinned")} · v${pin}</span>` : nothing}
        ${modelBadge(view, model, isInherited ? undefined : context.project)} ${context.mark}
      </div>
      <p class="hint truncate">${profile.displayDescription}</p>
    </div>
    ${
      onMenu
        ? html`<button
            type="button"
            class="icon-only"
            part="button"
            aria-haspopup="menu"
            aria-label=${text("profilesActions", { name })}
            @click=${onMenu}
          >
            ${dots}
          </button>`
        : nothing
    }
  </li>`;
}
