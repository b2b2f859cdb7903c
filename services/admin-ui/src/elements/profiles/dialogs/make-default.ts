import { html, nothing } from "lit";
import type { View } from "../../../base/view.ts";
import { expectedImpact } from "../../../impact/impact-view.ts";
import type { DialogForm } from "../../../ui/form-dialog.ts";
import { SaveProfileDocument } from "../../profile-editor/generated/profile.ts";
import type { ProfileAddress } from "../../profile-editor/profile-address.ts";
import { fullName, type ProfileRow } from "../profile-rows.ts";
import { messages } from "./messages.ts";
import { profileWriteForm } from "./profile-write.ts";
import { RowWrite } from "./row-write.ts";

/** Shows what a new default would change, and sets it once the person agrees. */
export function makeDefaultForm(view: View, profile: ProfileRow, address: ProfileAddress): DialogForm {
  const text = view.text(messages);
  const input = { ...address, isDefault: true };
  const write = new RowWrite(view, profile, address, "makeDefault", async (send) => {
    return (await send(SaveProfileDocument, { input: { ...input, dryRun: true }, withImpact: true })).result;
  });
  return (failure) => {
    const impact = write.result?.impact;
    return profileWriteForm(
      view,
      {
        address,
        fields: ["isDefault"],
        mutation: (send, mode) =>
          send(SaveProfileDocument, { input: { ...input, ...write.expected, ...mode } }),
        warnings: write.result?.warnings,
        guard: write.guard,
      },
      failure,
      {
        title: text("profileDefaultTitle"),
        fields: html`<p class="field">${text("profileDefaultHint", { name: fullName(profile) })}</p>
          ${write.status()}`,
        summary: impact ? expectedImpact(view, impact) : nothing,
        failureText: write.failureText(failure),
        submit: { label: text("profileMakeDefault") },
      },
    );
  };
}
