import { nothing, type TemplateResult } from "lit";
import { ElementBody } from "../../base/element-body.ts";
import styles from "../../fields/editor.css?inline";
import { messages } from "./messages.ts";
import { profileForm } from "./profile-form.ts";
import { missingAttribute } from "../../ui/loaded.ts";
import { titledPanel } from "../../ui/panel-parts.ts";
import type { ReinsProfileEditor } from "./profile-editor.ts";

export class ProfileEditorBody extends ElementBody<ReinsProfileEditor> {
  override readonly styles = [styles];

  override render(): TemplateResult {
    const { view } = this;
    const { project, blueprint, profile } = this.host;
    // A host whose key hasn't loaded yet must not end up editing another profile.
    if (!blueprint || project === "" || profile === "") {
      const missing = blueprint ? (project === "" ? "project" : "profile") : "blueprint";
      return titledPanel(view.text(messages)("profileEdit"), "", nothing, missingAttribute(view, missing));
    }
    const { title, hint, body } = profileForm(view, {
      ...(project && { project }),
      blueprint,
      key: profile ?? "default",
    });
    return titledPanel(title, hint, nothing, body);
  }
}
