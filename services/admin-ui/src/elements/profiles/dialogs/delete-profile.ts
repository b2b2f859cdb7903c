import { html, nothing } from "lit";
import type { View } from "../../../base/view.ts";
import { expectedImpact } from "../../../impact/impact-view.ts";
import type { DialogForm } from "../../../ui/form-dialog.ts";
import type { ProfileAddress } from "../../profile-editor/profile-address.ts";
import { fullName, type ProfileRow } from "../profile-rows.ts";
import { DeleteProfileDocument } from "./generated/profile-actions.ts";
import { messages } from "./messages.ts";
import { profileWriteForm } from "./profile-write.ts";
import { RowWrite } from "./row-write.ts";

/** Shows what deleting would change, and asks a second time when something still chooses the profile. */
export function deleteForm(view: View, profile: ProfileRow, address: ProfileAddress): DialogForm {
  const text = view.text(messages);
  const write = new RowWrite(view, profile, address, "delete", async (send) => {
    const input = { ...address, force: true, dryRun: true };
    return (await send(DeleteProfileDocument, { input, withImpact: true })).result;
  });
  return (failure) => {
    const force = failure?.code === "IN_USE";
    const impact = write.result?.impact;
    const hint = text(profile.adapts ? "profileDeleteAdaptedHint" : "profileDeleteHint", {
      name: fullName(profile),
    });
    return profileWriteForm(
      view,
      {
        address,
        fields: [],
        mutation: (send, mode) =>
          send(DeleteProfileDocument, {
            input: { ...address, force, expectedRevision: write.expected?.expectedRevision, ...mode },
          }),
        warnings: write.result?.warnings,
        guard: write.guard,
      },
      failure,
      {
        title: text("profileDeleteTitle"),
        fields: html`<p class="field">${hint}</p>
          ${write.status()}`,
        summary: impact ? expectedImpact(view, impact) : nothing,
        failureText: force ? text("profileInUse") : write.failureText(failure),
        submit: { label: text(force ? "profileDeleteAnyway" : "profileDelete"), isDangerous: true },
      },
    );
  };
}
