// One download for all the dialogs, as creating a profile goes on to its editor.
export { profileForm } from "../../profile-editor/profile-form.ts";
export { deleteForm } from "./delete-profile.ts";
export { duplicateForm } from "./duplicate-profile.ts";
export { makeDefaultForm } from "./make-default.ts";
export { newProfileForm } from "./new-profile.ts";
