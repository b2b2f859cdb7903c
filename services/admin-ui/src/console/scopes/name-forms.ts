import { html, nothing } from "lit";
import type { View } from "../../base/view.ts";
import { MAX_CHARACTERS, textRow } from "../../fields/dialog-rows.ts";
import { messages as fieldMessages } from "../../fields/messages.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import { keyFromName } from "../../ui/key-from-name.ts";
import { loaded } from "../../ui/loaded.ts";
import { Basis, unlessConflict } from "../parts/basis.ts";
import type { PageContext } from "../parts/page.ts";
import { write } from "../parts/write.ts";
import { kindOf, scopeHref, type ScopeKind, type ProjectScope } from "../routes.ts";
import { deletionNotice } from "./deletion-notice.ts";
import { NameListDocument, NameProjectDocument, NameTaskDocument } from "./generated/scopes.ts";
import { listRow } from "./list-row.ts";
import { messages } from "./messages.ts";
import { listNames, storedScope, type ScopeLink } from "./resources.ts";

/** Asks for a name, and a key that is made from it unless one is given. Only a project has no parent. */
export function addForm(view: View, kind: ScopeKind, parent?: ScopeLink): DialogForm {
  const text = view.text(messages);
  let name = "";
  let typedKey = "";
  let list = "";
  const key = (): string => typedKey.trim() || keyFromName(name);

  async function run(): Promise<void> {
    const scope = { project: key(), ...(list && { list }), ...parent?.scope, [kind]: key() };
    await saveName(view, scope, name, 0);
    location.hash = scopeHref(scope);
  }

  const listChoice = (project: string): unknown =>
    loaded(view, view.read(listNames(project)), (lists) =>
      listRow(view, lists, list, (chosen) => (list = chosen)),
    );

  return (failure) => {
    const deletion = parent && deletionNotice(view, parent);
    return {
      title: text(`${kind}Add`),
      fields: html`${nameRow(view, kind, name, (typed) => (name = typed))}
      ${textRow(view, {
        id: "key",
        label: text("key"),
        hint: text("keyHint"),
        placeholder: keyFromName(name),
        maxLength: MAX_CHARACTERS.key,
        error: failure?.code === "CONFLICT" ? text("keyTaken", { key: key() }) : undefined,
        value: typedKey,
        onChange: (typed) => (typedKey = typed),
      })}
      ${kind === "task" && parent && !parent.scope.list ? listChoice(parent.scope.project) : nothing}`,
      summary: deletion,
      failureText: deletion && "",
      submit: { label: text(`${kind}Add`), run: deletion ? undefined : run },
    };
  };
}

export function renameForm(context: PageContext, { scope, name: before }: ScopeLink): DialogForm {
  const { view, toast } = context;
  const text = view.text(messages);
  let name = before;
  const setName = (typed: string): string => (name = typed);
  const basis = new Basis(context, {
    resource: storedScope(scope),
    fieldOf: (stored) => stored.name,
    seen: before,
    mine: () => name.trim(),
    clashText: (stored) => text("renamedMeanwhile", { name: stored.name }),
    takeTheirs: setName,
  });

  async function run(): Promise<void> {
    await basis.write((revision) => saveName(view, scope, name, revision));
    toast.clear();
  }

  return (failure) => {
    const { isBlocked, notice } = basis.read();
    return {
      title: text("renameTitle", { name: before }),
      hint: text("renameHint"),
      fields: nameRow(view, kindOf(scope), name, setName),
      summary: notice,
      failureText: unlessConflict(failure),
      submit: { label: view.text(fieldMessages)("save"), run: isBlocked ? undefined : run },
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
