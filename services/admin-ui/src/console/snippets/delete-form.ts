import { includeOf } from "@reins/prompt/includes";
import { html, nothing } from "lit";
import { proposableForm } from "../../proposing/proposable-form.ts";
import type { Proposable } from "../../proposing/proposable.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import { both, loaded } from "../../ui/loaded.ts";
import { notice } from "../../ui/notice.ts";
import { Basis, unlessConflict } from "../parts/basis.ts";
import { impactSection } from "../parts/impact-section.ts";
import type { PageContext } from "../parts/page.ts";
import { placeList } from "../parts/place-list.ts";
import { undoOf } from "../parts/undo.ts";
import { write } from "../parts/write.ts";
import { DeleteSnippetDocument } from "./generated/snippets.ts";
import { messages } from "./messages.ts";
import { deletionPreview, storedSnippet, usageOf } from "./resources.ts";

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
    const answer = await basis.write((revision) =>
      write(view, DeleteSnippetDocument, { input: { key, force, expectedRevision: revision } }),
    );
    if (leaveTo) location.replace(leaveTo);
    toast.done(() => text("deleted", { key }), undoOf(answer, { affectedBy: resource.affectedBy }));
  }

  return (failure) => {
    const standing = basis.read();
    const reading =
      standing.data === false ? undefined : both(view.read(usageOf(key)), view.read(deletionPreview(key)));
    const needsForce = !!reading?.data?.[1].needsForce;
    const consequences =
      reading &&
      loaded(view, reading, ([{ usedBy, usedByCount }, { impact }]) =>
        usedByCount > 0
          ? [
              notice("warning", text("inUse", { include: includeOf(key) })),
              placeList(view, usedBy, usedByCount),
              impactSection(view, { data: impact }, text("changesNothing")),
            ]
          : needsForce
            ? notice("warning", text("hasOwnTexts"))
            : nothing,
      );
    const isReady = reading?.data && !reading.error && !standing.isBlocked;
    const change: Proposable = {
      project: undefined,
      subject: { kind: "snippet", snippet: key },
      async write(send, mode) {
        const input = { key, force: needsForce, expectedRevision: basis.revision, ...mode };
        return (await send(DeleteSnippetDocument, { input })).result;
      },
    };
    const proposing = { change, outlook: reading?.data?.[1], failure };
    return proposableForm(view, proposing, {
      title: text("deleteTitle", { key }),
      isTextOnly: true,
      fields: html`<p class="field">${text("deleteHint")}</p>
        ${consequences}`,
      summary: standing.notice,
      failureText: failure?.code === "IN_USE" ? text("usedMeanwhile") : unlessConflict(failure),
      submit: {
        label: text(needsForce ? "deleteAnyway" : "delete"),
        isDangerous: true,
        run: isReady ? () => remove(needsForce) : undefined,
      },
    });
  };
}
