import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { View } from "../../base/view.ts";
import { draftOf } from "../../editing/draft-of.ts";
import { agentLayer } from "../../fields/agent-layer.ts";
import { agentSettings } from "../../fields/agent-settings.ts";
import { callSection } from "../../fields/call-section.ts";
import { sectionHeading } from "../../fields/field-row.ts";
import { instructionsField } from "../../fields/instructions-field.ts";
import { messages as formMessages } from "../../fields/messages.ts";
import { modelField } from "../../fields/model-menu.ts";
import { modelsIn } from "../../fields/models.ts";
import { saveForm } from "../../fields/save-form.ts";
import { locksConflict } from "../../locks/field-lock.ts";
import type { Dialog, DialogContent } from "../../ui/dialog.ts";
import { both, loaded } from "../../ui/loaded.ts";
import { messages } from "./messages.ts";
import { profileOf } from "./profile-resource.ts";
import type { ProfileAddress } from "./profile-address.ts";
import { versionField } from "./version-field.ts";
import { displayFields } from "./display-fields.ts";

/** The editor of one profile, for a panel or a dialog. */
export function profileForm(view: View, address: ProfileAddress, dialog?: Dialog): Required<DialogContent> {
  const { project, blueprint, key } = address;
  const { t, readonly } = view;
  const text = view.text({ ...formMessages, ...messages });
  const record = view.read(profileOf(address, view.language));
  const pin = record.data && draftOf(view, record.data.target, "onSubmit").fields.blueprintVersion;
  const isStored = !!record.data?.resolves;
  const agent = { blueprint, profile: project || isStored ? key : null, isStored, version: pin };
  const beneath = record.data
    ? view.read(agentLayer({ project }, project ? "PROJECT_PROFILE" : "GLOBAL_PROFILE", agent))
    : {};

  const reading = both(both(record, beneath), view.read(modelsIn(project)));
  const body = loaded(view, reading, ([[profile, layer], models]) => {
    const { target, inherited } = profile;
    const draft = draftOf(view, target, "onSubmit");
    const editor = { view, draft, readonly, locks: layer.inherited.locks };
    const fields = html`
      ${sectionHeading(text("generalSection"))} ${displayFields(editor, inherited)}
      ${sectionHeading(t("agent"))} ${versionField(editor, profile, layer.version)}
      ${modelField(editor, { models, inherited: layer.inherited.model, hint: t("modelOverrideHint") })}
      ${callSection(editor, { id: "call", models, inherited: layer.inherited.call })}
      ${instructionsField(editor, { id: "instructions", label: t("instructions"), inherited: layer.inherited.instructions })}
      ${agentSettings(editor, { project, valuesPath: "/values", layer })} ${locksConflict(editor)}
    `;
    return keyed(draft, saveForm(view, { drafts: [draft], readonly, dialog }, fields));
  });
  const name = `${record.data?.agentName ?? blueprint} · ${record.data?.target.stored.fields.name ?? key}`;
  return {
    title: text("profileEdit"),
    hint: text(project ? "profileOfProject" : "profileOfAll", { name }),
    body,
  };
}
