import { html } from "lit";
import type { View } from "../../../base/view.ts";
import type { DialogForm } from "../../../ui/form-dialog.ts";
import type { ProfileAddress } from "../../profile-editor/profile-target.ts";
import { fullName, type ProfileRow } from "../profile-rows.ts";
import { writeProfile } from "../profile-write.ts";
import { DeleteProfileDocument } from "./generated/profile-actions.ts";
import { messages } from "./messages.ts";

/** Asks a second time when the server says that something still chooses the profile. */
export function deleteForm(view: View, profile: ProfileRow, address: ProfileAddress): DialogForm {
  const text = view.text(messages);
  return (failure) => {
    const force = failure?.code === "IN_USE";
    const input = { ...address, force, expectedRevision: profile.revision };
    return {
      title: text("profileDeleteTitle"),
      fields: html`<p class="field">${text("profileDeleteHint", { name: fullName(profile) })}</p>`,
      failureText: force ? text("profileInUse") : undefined,
      submit: {
        label: text(force ? "profileDeleteAnyway" : "profileDelete"),
        isDangerous: true,
        run: () => writeProfile(view, address, [], (send) => send(DeleteProfileDocument, { input })),
      },
    };
  };
}
