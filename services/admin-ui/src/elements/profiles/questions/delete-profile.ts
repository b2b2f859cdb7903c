import { html } from "lit";
import type { DialogContent } from "../../../ui/dialog.ts";
import { DeleteProfileDocument } from "../generated/profile-actions.ts";
import { fullName, type ProfileRow } from "../profile-rows.ts";
import { messages } from "./messages.ts";
import { question, type Asking } from "./question.ts";

export function deleteProfile(asking: Asking, profile: ProfileRow): DialogContent {
  const { view, dialog, write, project } = asking;
  const text = view.text(messages);
  const force = write.failure?.code === "IN_USE";
  const address = { ...(project && { project }), blueprint: profile.blueprint.key, key: profile.key };
  const input = { ...address, force, expectedRevision: profile.revision };
  const body = question(
    asking,
    html`<p class="field">${text("profileDeleteHint", { name: fullName(profile) })}</p>`,
    {
      label: text(force ? "profileDeleteAnyway" : "profileDelete"),
      look: "danger",
      reason: force ? text("profileInUse") : undefined,
      async run() {
        if (await write.run(address, [], (send) => send(DeleteProfileDocument, { input }))) dialog.close();
      },
    },
  );
  return { title: text("profileDeleteTitle"), body };
}
