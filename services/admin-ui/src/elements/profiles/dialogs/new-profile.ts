import { html } from "lit";
import type { View } from "../../../base/view.ts";
import type { ReinsError } from "../../../client/request.ts";
import { agentsOnOffer } from "../../../fields/agent-choices.ts";
import { menuRow } from "../../../fields/dialog-rows.ts";
import type { DialogForm, FormContent } from "../../../ui/form-dialog.ts";
import { loaded } from "../../../ui/loaded.ts";
import { SaveProfileDocument } from "../../profile-editor/generated/profile.ts";
import type { ProfileAddress } from "../../profile-editor/profile-address.ts";
import { messages as panelMessages } from "../messages.ts";
import { messages } from "./messages.ts";
import { NameAndKey } from "./name-and-key.ts";
import { writeProfile } from "./profile-write.ts";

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

  const nameAndKey = (blueprint: string, failure?: ReinsError): Omit<FormContent, "title"> => {
    const { project } = options;
    const address = { ...(project && { project }), blueprint, key: profile.key };
    // Under a global profile's key it would adapt that one, and take over whatever chooses it.
    const expectedGlobalRevision = profile.key === "default" ? undefined : 0;
    const input = { ...address, name: profile.name, expectedRevision: 0, expectedGlobalRevision };
    async function run(): Promise<void> {
      await writeProfile(view, address, ["name"], (send) => send(SaveProfileDocument, { input }));
      options.onCreated(address);
    }
    return {
      fields: profile.rows({ isKeyTaken: failure?.code === "CONFLICT" }),
      submit: { label: view.text(messages)("profileCreate"), run },
    };
  };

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
      hint: reading.data?.get(blueprint)?.description,
      options: agents,
      value: blueprint,
      onChange: (key) => (chosen = key),
    });
    return { title, ...form, fields: loaded(view, reading, () => [agentRow, form.fields]) };
  };
}
