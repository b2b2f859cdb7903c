import { html, nothing } from "lit";
import { DeleteSnippetDocument } from "../../elements/snippets/generated/snippets.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import { loaded } from "../../ui/loaded.ts";
import { notice } from "../../ui/notice.ts";
import { Basis, unlessConflict } from "../parts/basis.ts";
import { impactSection, isShown } from "../parts/impact-section.ts";
import type { PageContext } from "../parts/page.ts";
import { placeList } from "../parts/place-list.ts";
import { undoOf } from "../parts/undo.ts";
import { write } from "../parts/write.ts";
import { includeOf } from "./include-of.ts";
import { messages } from "./messages.ts";
import { deletionImpact, storedSnippet, usageOf, type SnippetUsage } from "./resources.ts";

/** Shows what includes the snippet and what would change. It forces the deletion only after showing that. */
export function deleteSnippetForm(context: PageContext, key: string, leaveTo?: string): DialogForm {
  const { view, toast } = context;
  const text = view.text(messages);
  const resource = storedSnippet(key);
  const basis = new Basis(context, {
    resource,
    fieldOf: ({ revision }) => String(revision),
    clashText: () => text("changedMeanwhile"),
  });

  async function remove(force: boolean): Promise<void> {
    const answer = await basis.write((expectedRevision) =>
      write(view, DeleteSnippetDocument, { input: { key, force, expectedRevision }, withImpact: false }),
    );
    if (leaveTo) location.replace(leaveTo);
    toast.done(() => text("deleted", { key }), undoOf(answer, { affectedBy: resource.affectedBy }));
  }

  const uses = ({ usedBy, usedByCount }: SnippetUsage): unknown =>
    usedByCount > 0
      ? [notice("warning", text("inUse", { include: includeOf(key) })), placeList(view, usedBy, usedByCount)]
      : nothing;

  return (failure) => {
    const { data: stored, isBlocked, notice: obstacle } = basis.read();
    const usage = view.read(usageOf(key));
    const preview = stored ? view.read(deletionImpact(key)) : undefined;
    const isUsed = !!usage.data?.usedByCount;
    return {
      title: text("deleteTitle", { key }),
      isTextOnly: true,
      fields: html`<p class="field">${text("deleteHint")}</p>
        ${loaded(view, usage, uses)}
        ${preview && isUsed ? impactSection(view, preview, text("changesNothing")) : nothing}`,
      summary: obstacle,
      failureText: failure?.code === "IN_USE" && isUsed ? text("usedMeanwhile") : unlessConflict(failure),
      submit: {
        label: text(isUsed ? "deleteAnyway" : "delete"),
        isDangerous: true,
        run: usage.data && isShown(preview) && !isBlocked ? () => remove(isUsed) : undefined,
      },
    };
  };
}
