import { html } from "lit";
import type { View } from "../../base/view.ts";
import { messages as fieldMessages } from "../../fields/messages.ts";
import { keyFromName } from "../../ui/key-from-name.ts";
import { loaded } from "../../ui/loaded.ts";
import { textRow } from "../../fields/dialog-rows.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import { write } from "../parts/write.ts";
import { kindOf, scopeHref, type ScopeKind, type ProjectScope } from "../routes.ts";
import { NameListDocument, NameProjectDocument, NameTaskDocument } from "./generated/scopes.ts";
import { messages } from "./messages.ts";
import { pathTo, type ScopeLink } from "./resources.ts";

/** Asks for a name, and a key that is made from it unless one is given. Only a project has no parent. */
export function addForm(view: View, kind: ScopeKind, parent?: ProjectScope): DialogForm {
  const text = view.text(messages);
  let name = "";
  let typedKey = "";
  const key = (): string => typedKey.trim() || keyFromName(name);

  async function run(): Promise<void> {
    const scope = { project: key(), ...parent, [kind]: key() };
    await saveName(view, scope, name, 0);
    location.hash = scopeHref(scope);
  }

  return (failure) => ({
    title: text(`${kind}Add`),
    fields: html`${nameRow(view, kind, name, (typed) => (name = typed))}
    ${textRow(view, {
      id: "key",
      label: text("key"),
      hint: text("keyHint"),
      placeholder: keyFromName(name),
      value: typedKey,
      onChange: (typed) => (typedKey = typed),
    })}`,
    failureText: failure?.code === "CONFLICT" ? text("keyTaken", { key: key() }) : undefined,
    submit: { label: text(`${kind}Add`), run },
  });
}

export function renameForm(view: View, { scope, name: before }: ScopeLink): DialogForm {
  const text = view.text(messages);
  let name = before;
  return () => {
    // Saving without its revision would bring back something that has been deleted meanwhile.
    const path = view.read(pathTo(scope));
    const revision = path.error ? undefined : path.data?.at(-1)?.revision;
    const title = text("renameTitle", { name: before });
    // The form waits for its field, or the focus would start on Cancel.
    if (!path.data) return { title, body: loaded(view, path, String) };
    return {
      title,
      hint: text(revision === 0 ? "deletedMeanwhile" : "renameHint"),
      fields: loaded(view, path, () => nameRow(view, kindOf(scope), name, (typed) => (name = typed))),
      submit: {
        label: view.text(fieldMessages)("save"),
        run: revision ? () => saveName(view, scope, name, revision) : undefined,
      },
    };
  };
}

function nameRow(view: View, kind: ScopeKind, value: string, onChange: (name: string) => void): unknown {
  const label = view.text(messages)(`${kind}Name`);
  return textRow(view, { id: "name", label, value, onChange, isRequired: true });
}

async function saveName(view: View, scope: ProjectScope, typed: string, revision: number): Promise<void> {
  const { project, list, task } = scope;
  const fields = { name: typed.trim(), revision };
  if (task) await write(view, NameTaskDocument, { project, list, key: task, ...fields });
  else if (list) await write(view, NameListDocument, { project, key: list, ...fields });
  else await write(view, NameProjectDocument, { key: project, ...fields });
}
