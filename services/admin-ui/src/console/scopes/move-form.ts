import { html, nothing } from "lit";
import type { DialogForm } from "../../ui/form-dialog.ts";
import { both, loaded } from "../../ui/loaded.ts";
import { Basis, unlessConflict } from "../parts/basis.ts";
import { impactSection, isShown } from "../parts/impact-section.ts";
import type { PageContext } from "../parts/page.ts";
import { undoOf } from "../parts/undo.ts";
import { write } from "../parts/write.ts";
import { keyOf } from "../routes.ts";
import { MoveTaskDocument } from "./generated/scopes.ts";
import { listRow } from "./list-row.ts";
import { messages } from "./messages.ts";
import { listNames, movePreview, storedScope, type ListName, type ScopeLink } from "./resources.ts";

/** Puts a task into a list, into another or into none, once the person has seen what that changes. */
export function moveForm(context: PageContext, { scope, name }: ScopeLink): DialogForm {
  const { view, toast } = context;
  const text = view.text(messages);
  const { project } = scope;
  const key = keyOf(scope);
  const resource = storedScope(scope);
  /** Empty for no list. */
  let chosen: string | undefined;
  const basis = new Basis(context, {
    resource,
    fieldOf: ({ list }) => list?.key ?? "",
    mine: () => chosen,
    clashText: ({ list }) => (list ? text("movedMeanwhile", { list: list.name }) : text("movedOutMeanwhile")),
    takeTheirs: (theirs) => (chosen = theirs),
  });

  async function move(to: ListName | undefined): Promise<void> {
    const list = to?.key ?? null;
    const answer = await basis.write((revision) =>
      write(view, MoveTaskDocument, { project, key, list, revision }),
    );
    toast.done(
      () => (to ? text("moved", { name, list: to.name }) : text("movedOut", { name })),
      undoOf(answer, { affectedBy: resource.affectedBy }),
    );
  }

  return (failure) => {
    const standing = basis.read();
    const reading = both(standing, view.read(listNames(project)));
    const title = text("moveTitle", { name });
    // The form waits for its field, or the focus would start on Cancel.
    if (!reading.data) return { title, body: loaded(view, reading, () => nothing) };

    const [task, lists] = reading.data;
    const current = (task && task.list?.key) || "";
    const value = (chosen ??= current);
    const to = lists.find((list) => list.key === value);
    const isMove = !standing.isBlocked && value !== current && (to || value === "");
    const preview = isMove ? view.read(movePreview(project, key, value || null)) : undefined;
    return {
      title,
      hint: text("moveHint"),
      fields: html`${listRow(view, lists, value, (list) => (chosen = list))}
      ${preview ? impactSection(view, preview, text("moveChangesNothing")) : nothing}`,
      summary: standing.notice,
      failureText: unlessConflict(failure),
      submit: { label: text("moveTask"), run: isShown(preview) ? () => move(to) : undefined },
    };
  };
}
