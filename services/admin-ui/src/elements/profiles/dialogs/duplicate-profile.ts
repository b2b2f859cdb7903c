import { html, nothing } from "lit";
import type { View } from "../../../base/view.ts";
import { agentsOnOffer } from "../../../fields/agent-choices.ts";
import type { DialogForm } from "../../../ui/form-dialog.ts";
import { keyFromName } from "../../../ui/key-from-name.ts";
import { notice } from "../../../ui/notice.ts";
import { fieldName } from "../../../ui/value-text.ts";
import type { ProfileAddress } from "../../profile-editor/profile-address.ts";
import { fullName, ownName, type ProfileRow } from "../profile-rows.ts";
import { DuplicateProfileDocument, type DuplicateProfileMutation } from "./generated/profile-actions.ts";
import { messages } from "./messages.ts";
import { NameAndKey } from "./name-and-key.ts";
import { profileWriteForm } from "./profile-write.ts";
import { RowWrite } from "./row-write.ts";

/** Says beforehand what the copy won't have. */
export function duplicateForm(
  view: View,
  original: ProfileRow,
  address: ProfileAddress,
  onCreated: (address: ProfileAddress) => void,
): DialogForm {
  const text = view.text(messages);
  const copy = new NameAndKey(view);
  // What can be copied doesn't depend on the key, so the dry run takes one that nobody has.
  const dryRun = { ...address, newKey: `copy-${Math.random()}`, dryRun: true };
  const write = new RowWrite(view, original, address, "duplicate", async (send) => {
    return (await send(DuplicateProfileDocument, { input: dryRun })).result;
  });

  let wasSent = false;

  return (failure) => {
    const agents = view.read(agentsOnOffer(address.project, view.language));
    // After a lost answer, the copy itself may have the name. A new one would make a second copy.
    if (!wasSent)
      copy.suggestedName = freeName(view, original, agents.data?.get(address.blueprint)?.profiles);
    const created = { ...address, key: copy.key };
    return profileWriteForm(
      view,
      {
        address: created,
        fields: ["name"],
        mutation(send, mode) {
          wasSent = true;
          const input = { ...address, ...write.expected, newKey: created.key, name: copy.name, ...mode };
          return send(DuplicateProfileDocument, { input });
        },
        onSaved: () => onCreated(created),
        guard: (run) => (agents.data || agents.error ? write.guard(run) : undefined),
      },
      failure,
      {
        title: text("profileCopyTitle"),
        hint: fullName(original),
        fields: html`${copy.rows({ isKeyTaken: failure?.code === "KEY_TAKEN" })}${write.status()}${losses(view, write.result?.warnings ?? [])}`,
        failureText: write.failureText(failure),
        submit: { label: text("profileCreate") },
      },
    );
  };
}

/** The first of "… (copy)", "… (copy 2)" and so on whose key is free. */
function freeName(view: View, original: ProfileRow, taken: ReadonlyMap<string, unknown> = new Map()): string {
  const text = view.text(messages);
  const name = ownName(original);
  const numbered = Array.from({ length: taken.size }, (_, index) =>
    text("profileCopyNumber", { name, number: index + 2 }),
  );
  const first = text("profileCopyName", { name });
  return [first, ...numbered].find((one) => !taken.has(keyFromName(one))) ?? first;
}

function losses(view: View, warnings: DuplicateProfileMutation["result"]["warnings"]): unknown {
  const text = view.text(messages);
  const sentence = (code: string, key: "profileNotCopied" | "profileLocksNotCopied"): string => {
    const names = warnings.flatMap((it) => (it.code === code && it.path ? fieldName(view, it.path) : []));
    return names.length > 0 ? text(key, { fields: names.join(", ") }) : "";
  };
  const said =
    `${sentence("NOT_COPIED", "profileNotCopied")} ${sentence("LOCK_REMOVED", "profileLocksNotCopied")}`.trim();
  return said ? notice("warning", said) : nothing;
}
