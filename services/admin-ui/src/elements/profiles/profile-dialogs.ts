import { profileForm } from "../../profiles/profile-form.ts";
import type { ProfileAddress } from "../../profiles/profile-target.ts";
import type { DialogContent } from "../../ui/dialog.ts";
import type { ProfileRow } from "./profile-rows.ts";
import { deleteProfile } from "./questions/delete-profile.ts";
import { newProfile, type NewProfile } from "./questions/new-profile.ts";
import type { Asking } from "./questions/question.ts";

export type Opened = { edit: ProfileAddress } | { create: NewProfile } | { remove: ProfileRow };

export function profileDialog(
  asking: Asking,
  opened: Opened,
  onCreated: (address: ProfileAddress) => void,
): DialogContent {
  if ("edit" in opened) return profileForm(asking.view, opened.edit, asking.dialog);
  return "create" in opened
    ? newProfile(asking, opened.create, onCreated)
    : deleteProfile(asking, opened.remove);
}
