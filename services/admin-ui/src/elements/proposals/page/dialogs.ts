import { nothing } from "lit";
import type { View } from "../../../base/view.ts";
import type { DialogForm, FormDialog } from "../../../ui/form-dialog.ts";
import { onDemand } from "../../../ui/on-demand.ts";
import type * as Forms from "../dialogs/forms.ts";

const withForms = onDemand(() => import("../dialogs/forms.ts"));

type ChooseForm = (forms: typeof Forms) => DialogForm;

/** The page's dialog. Its forms are downloaded when the first one is opened. */
export class Dialogs {
  readonly #view: View;
  #wanted?: ChooseForm;
  #dialog?: FormDialog;

  constructor(view: View) {
    this.#view = view;
  }

  open(choose: ChooseForm): void {
    this.#wanted = choose;
    this.#view.update();
  }

  render(): unknown {
    const view = this.#view;
    if (!this.#wanted && !this.#dialog) return nothing;
    return withForms(view, (forms) => {
      const dialog = (this.#dialog ??= forms.createDialog(view));
      if (this.#wanted) dialog.open(this.#wanted(forms));
      if (view.readonly && dialog.form) dialog.close();
      this.#wanted = undefined;
      return dialog.render();
    });
  }
}
