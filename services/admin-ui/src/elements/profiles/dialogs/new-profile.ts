import { html } from "lit";
import type { View } from "../../../base/view.ts";
import type { ReinsError } from "../../../client/request.ts";
import { agentsOnOffer } from "../../../fields/agent-choices.ts";
import { menuRow, textRow } from "../../../fields/dialog-rows.ts";
import { messages as formMessages } from "../../../fields/messages.ts";
import type { DialogForm, FormContent } from "../../../ui/form-dialog.ts";
import { keyFromName } from "../../../ui/key-from-name.ts";
import { loaded } from "../../../ui/loaded.ts";
import { SaveProfileDocument } from "../../profile-editor/generated/profile.ts";
import type { ProfileAddress } from "../../profile-editor/profile-target.ts";
import { messages as panelMessages } from "../messages.ts";
import { fullName, ownName, type ProfileRow } from "../profile-rows.ts";
import { writeProfile } from "../profile-write.ts";
import { copyOf } from "./copy-profile.ts";
import { messages } from "./messages.ts";

interface NewProfileOptions {
  /** Absent for a global profile. */
  project?: string;
  /** Absent when the person chooses the agent. */
  blueprint?: string;
  onCreated(address: ProfileAddress): void;
}

export function newProfileForm(view: View, options: NewProfileOptions): DialogForm {
  const text = view.text(panelMessages);
  const nameAndKey = nameAndKeyForm(view, options);
  let chosen: string | undefined;

  return (failure) => {
    const title = text("profilesNew");
    if (options.blueprint) return { title, ...nameAndKey(options.blueprint, failure) };

    const reading = view.read(agentsOnOffer(options.project, view.language));
    const agents = [...(reading.data ?? [])].map(([key, { name }]) => [key, name] as const);
    const [blueprint] = agents.find(([key]) => key === chosen) ?? agents[0] ?? [];
    if (!blueprint)
      return { title, body: loaded(view, reading, () => html`<p class="empty">${view.t("noAgents")}</p>`) };

    const form = nameAndKey(blueprint, failure);
    const agentRow = menuRow(view, {
      id: "agent",
      label: view.t("agent"),
      options: agents,
      value: blueprint,
      onChange: (key) => (chosen = key),
    });
    return { title, ...form, fields: loaded(view, reading, () => [agentRow, form.fields]) };
  };
}

export function duplicateForm(view: View, original: ProfileRow, options: NewProfileOptions): DialogForm {
  const text = view.text(messages);
  const nameAndKey = nameAndKeyForm(view, options, original);
  return (failure) => ({
    title: text("profileCopyTitle"),
    hint: `${fullName(original)}. ${text("profileCopyHint")}`,
    ...nameAndKey(original.blueprint.key, failure),
  });
}

/** What both forms share: a name, a key that is made from it unless one is typed, and the write. */
function nameAndKeyForm(
  view: View,
  { project, onCreated }: NewProfileOptions,
  original?: ProfileRow,
): (blueprint: string, failure?: ReinsError) => Omit<FormContent, "title"> {
  const text = view.text({ ...formMessages, ...messages });
  let name = original ? text("profileCopyName", { name: ownName(original) }) : "";
  let typedKey = "";

  return (blueprint, failure) => {
    const key = typedKey.trim() || keyFromName(name);
    const address = { ...(project && { project }), blueprint, key };

    async function run(): Promise<void> {
      const input = { ...address, name, expectedRevision: 0 };
      await writeProfile(view, address, ["name"], async (send) =>
        send(SaveProfileDocument, { input: { ...(original && (await copyOf(send, original))), ...input } }),
      );
      onCreated(address);
    }

    return {
      fields: [
        textRow(view, {
          id: "name",
          label: text("nameField"),
          isRequired: true,
          value: name,
          onChange: (typed) => (name = typed),
        }),
        textRow(view, {
          id: "key",
          label: text("profileKey"),
          hint: text("profileKeyHint"),
          placeholder: key,
          value: typedKey,
          onChange: (typed) => (typedKey = typed),
        }),
      ],
      failureText: failure?.code === "CONFLICT" ? text("profileKeyTaken", { key }) : undefined,
      submit: { label: text("profileCreate"), run },
    };
  };
}
