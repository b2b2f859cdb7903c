import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { agentsOnOffer } from "../../../fields/agent-choices.ts";
import { fieldRow, type Caption } from "../../../fields/field-row.ts";
import { menu } from "../../../fields/menu.ts";
import { messages as formMessages } from "../../../fields/messages.ts";
import { SaveProfileDocument } from "../../../profiles/generated/profile.ts";
import type { ProfileAddress } from "../../../profiles/profile-target.ts";
import type { DialogContent } from "../../../ui/dialog.ts";
import { keyFromName } from "../../../ui/key-from-name.ts";
import { loaded } from "../../../ui/loaded.ts";
import { messages as panelMessages } from "../messages.ts";
import { fullName, ownName, type ProfileRow } from "../profile-rows.ts";
import { copyOf } from "./copy-profile.ts";
import { messages } from "./messages.ts";
import { question, type Asking } from "./question.ts";

/** What is known of a profile to be, and what has been typed so far. */
export interface NewProfile {
  original?: ProfileRow;
  /** Where the agent is no choice. */
  blueprint?: string;
  chosen?: string;
  name?: string;
  key?: string;
}

export function newProfile(
  asking: Asking,
  typed: NewProfile,
  onCreated: (address: ProfileAddress) => void,
): DialogContent {
  const { view, write, project } = asking;
  const { original } = typed;
  const text = view.text({ ...formMessages, ...panelMessages, ...messages });
  const name = (typed.name ??= original ? text("profileCopyName", { name: ownName(original) }) : "");
  const key = typed.key?.trim() || keyFromName(name);

  const box = (caption: Caption, field: "name" | "key"): TemplateResult =>
    fieldRow(
      caption,
      html`<div class="entry-box">
        <input
          id=${caption.id}
          class="control"
          part="control"
          autocomplete="off"
          placeholder=${field === "key" ? key : nothing}
          pattern=".*\\S.*"
          ?required=${field === "name"}
          .value=${live(typed[field] ?? "")}
          @input=${({ target }: Event) => change({ [field]: (target as HTMLInputElement).value })}
        />
      </div>`,
    );
  const change = (edit: NewProfile): void => {
    Object.assign(typed, edit);
    write.failure = undefined;
    view.update();
  };
  const form = (blueprint: string, agentField: unknown): TemplateResult => {
    const address = { ...(project && { project }), blueprint, key };
    const fields = html`${agentField} ${box({ id: "name", label: text("nameField") }, "name")}
    ${box({ id: "key", label: text("profileKey"), hint: text("profileKeyHint") }, "key")}`;
    return question(asking, fields, {
      label: text("profileCreate"),
      look: "primary",
      reason: write.failure?.code === "CONFLICT" ? text("profileKeyTaken", { key }) : undefined,
      async run() {
        const isCreated = await write.run(address, ["name"], async (send) => {
          const copied = original && (await copyOf(send, original));
          return send(SaveProfileDocument, { input: { ...copied, ...address, name, expectedRevision: 0 } });
        });
        if (isCreated) onCreated(address);
      },
    });
  };

  if (original) {
    const hint = `${fullName(original)}. ${text("profileCopyHint")}`;
    return { title: text("profileCopyTitle"), hint, body: form(original.blueprint.key, nothing) };
  }
  if (typed.blueprint) return { title: text("profilesNew"), body: form(typed.blueprint, nothing) };

  const body = loaded(view, view.read(agentsOnOffer(project, view.language)), (agents) => {
    const entries = [...agents].map(([value, agent]) => ({ value, label: agent.name }));
    const chosen = entries.find(({ value }) => value === typed.chosen) ?? entries[0];
    if (!chosen) return html`<p class="empty">${view.t("noAgents")}</p>`;
    const caption = { id: "agent", label: view.t("agent") };
    const onChoose = (value: string | null): void => change({ chosen: value ?? undefined });
    return form(
      chosen.value,
      fieldRow(caption, menu(view, { ...caption, entries, chosen, readonly: false, onChoose })),
    );
  });
  return { title: text("profilesNew"), body };
}
