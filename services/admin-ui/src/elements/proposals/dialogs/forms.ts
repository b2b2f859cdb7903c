// One download for all of a proposal's dialogs.
export { createDialog, revertForm } from "../../history/revert-dialog.ts";
export { closeForm, stopForm, withdrawForm } from "./confirm-forms.ts";
export { describeForm } from "./describe-form.ts";
export { releaseForm } from "./release-form.ts";
export { trialForm } from "./trial-form.ts";
