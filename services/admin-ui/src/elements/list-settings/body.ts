import type { TemplateResult } from "lit";
import { ElementBody } from "../../base/element-body.ts";
import editorStyles from "../../fields/editor.css?inline";
import { listDialog } from "./list-dialog.ts";
import { messages } from "./messages.ts";
import dialogStyles from "../../ui/dialog.css?inline";
import { Dialog, type DialogContent } from "../../ui/dialog.ts";
import { missingAttribute } from "../../ui/loaded.ts";
import type { ReinsListSettings } from "./list-settings.ts";

export class ListSettingsBody extends ElementBody<ReinsListSettings> {
  override readonly styles = [editorStyles, dialogStyles, ":host, .root { display: contents }"];

  readonly #dialog = new Dialog(this.view, () => {
    if (!this.host.open) return;
    this.host.open = false;
    this.host.dispatchEvent(new Event("close"));
  });

  override render(): TemplateResult {
    return this.#dialog.render(this.host.open ? this.#content() : undefined);
  }

  #content(): DialogContent {
    const { view } = this;
    const { project, list, pickDirectory } = this.host;
    if (project && list) return listDialog(view, this.#dialog, { project, list, pickDirectory });
    return {
      title: view.text(messages)("listSettings"),
      body: missingAttribute(view, project ? "list" : "project"),
    };
  }
}
