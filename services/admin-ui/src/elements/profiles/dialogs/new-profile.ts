import { html } from "lit";
import type { View } from "../../../base/view.ts";
import type { ReinsError } from "../../../client/request.ts";
import { agentsOnOffer } from "../../../fields/agent-choices.ts";
import { menuRow } from "../../../fields/dialog-rows.ts";
import type { DialogForm, FormContent } from "../../../ui/form-dialog.ts";
import { messages as listingMessages } from "../../../ui/listing/messages.ts";
import { loaded } from "../../../ui/loaded.ts";
import { SaveProfileDocument } from "../../profile-editor/generated/profile.ts";
import type { ProfileAddress } from "../../profile-editor/profile-address.ts";
import { messages as panelMessages } from "../messages.ts";
import { messages } from "./messages.ts";
import { NameAndKey } from "./name-and-key.ts";
import { profileWriteForm } from "./profile-write.ts";

interface NewProfileOptions {
  /** Absent for a global profile. */
  project?: string;
  /** Absent when the person chooses the agent. */
  blueprint?: string;
  onCreated(address: ProfileAddress): void;
}

export function newProfileForm(view: View, options: NewProfileOptions): DialogForm {
  const text = view.text(panelMessages);
  const profile = new NameAndKey(view);
  let chosen: string | undefined;

  const nameAndKey = (blueprint: string, failure?: ReinsError): FormContent => {
    const { project } = options;
    const address = { ...(project && { project }), blueprint, key: profile.key };
    // Under a global profile's key it would adapt that one, and take over whatever chooses it.
    const expectedGlobalRevision = profile.key === "default" ? undefined : 0;
    const input = { ...address, name: profile.name, expectedRevision: 0, expectedGlobalRevision };
    return profileWriteForm(
      view,
      {
        address,
        fields: ["name"],
        // The key must be free in a proposal too, so the input's revision stays.
        mutation: (send, mode) => send(SaveProfileDocument, { input: { ...mode, ...input } }),
        onSaved: () => options.onCreated(address),
      },
      failure,
      {
        title: text("profilesNew"),
        fields: profile.rows({ isKeyTaken: failure?.code === "CONFLICT" }),
        submit: { label: view.text(messages)("profileCreate") },
      },
    );
  };

  return (failure) => {
    const title = text("profilesNew");
    if (options.blueprint) return nameAndKey(options.blueprint, failure);

    const reading = view.read(agentsOnOffer(options.project, view.language));
    const agents = [...(reading.data ?? [])].map(([key, { name }]) => [key, name] as const);
    const [blueprint] = agents.find(([key]) => key === chosen) ?? agents[0] ?? [];
    if (!blueprint)
      return {
        title,
        body: loaded(
          view,
          reading,
          () => html`<p class="empty">${view.text(listingMessages)("noAgents")}</p>`,
        ),
      };

    const form = nameAndKey(blueprint, failure);
    const agentRow = menuRow(view, {
      id: "agent",
      label: view.t("agent"),
      hint: reading.data?.get(blueprint)?.description,
      options: agents,
      value: blueprint,
      onChange: (key) => (chosen = key),
    });
    return { ...form, fields: loaded(view, reading, () => [agentRow, form.fields]) };
  };
}
