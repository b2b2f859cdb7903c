import { emit } from "../base/events.ts";
import type { View } from "../base/view.ts";
import { ClientError, ReinsError } from "../client/request.ts";
import editorStyles from "../fields/editor.css?inline";
import dialogStyles from "../ui/dialog.css?inline";
import { FormDialog } from "../ui/form-dialog.ts";
import type { Proposable } from "./proposable.ts";
import { destinationForm, proposedForm, type Typed } from "./propose-forms.ts";
import { Proposer, WriteRefusal, type Destination } from "./proposer.ts";

/** By element and holder, what was typed for a proposal that wasn't made. It is there again the next time. */
const typedIn = new WeakMap<View, Typed & { holder: string | undefined }>();

/**
 * The one way in which anything is proposed. It asks for a title or an open proposal, writes into that, and says so.
 * Resolves when its dialog has closed, to whether the change was proposed. Throws what refuses the write itself.
 */
export async function propose(view: View, change: Proposable): Promise<boolean> {
  const { host, store, holder, viewer } = view;
  const { subject, fields = [] } = change;
  const report = (cause: unknown): never => {
    const error = ReinsError.from(cause);
    if (subject) emit(host, "reins-error", { ...subject, code: error.code, message: view.explain(error) });
    throw error;
  };
  if (!store) return report(new ClientError("UNAUTHENTICATED", "noToken"));

  const connection = { read: store.read, write: store.writeAs(holder), actorId: viewer?.actor.id };
  const proposer = new Proposer(change, connection);
  // Nobody is asked for a title only to hear that the write is wrong.
  await proposer.check().catch(report);
  if (view.overlay || view.holder !== holder) return false;

  const earlier = typedIn.get(view);
  const typed = earlier && earlier.holder === holder ? earlier : { holder, title: "" };
  typedIn.set(view, typed);
  const dialog = new FormDialog(view);
  let isWriting = false;
  let isProposed = false;
  let refusal: WriteRefusal | undefined;

  async function submit(destination: Destination): Promise<void> {
    isWriting = true;
    try {
      const proposed = await proposer.propose(destination).catch(report);
      dialog.open(proposedForm(view, proposed, dialog));
      if (!proposed) return;
      isProposed = true;
      typedIn.delete(view);
      change.onProposed?.();
      if (subject) emit(host, "reins-proposed", { ...subject, fields, proposal: proposed.proposal });
    } catch (error) {
      // The form that the write came from can show this where it belongs.
      if (!(error instanceof WriteRefusal)) throw error;
      refusal = error;
    } finally {
      isWriting = false;
    }
  }

  view.useStyles(editorStyles, dialogStyles);
  dialog.open(destinationForm(view, change, typed, submit));
  await showUntilClosed(view, dialog, () => isWriting);
  // Without a connection this fails, and an empty proposal stays for someone to close.
  void proposer.closeIfEmpty().catch(() => undefined);
  if (refusal) throw refusal;
  return isProposed;
}

/** Shows a dialog over the element. One that is closed during a write opens again to say how that ended. */
function showUntilClosed(view: View, dialog: FormDialog, isWriting: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    view.overlay = () => {
      const content = dialog.render();
      // The closed dialog has to give the focus back before it leaves the page.
      if (!dialog.form && !isWriting())
        queueMicrotask(() => {
          view.overlay = undefined;
          view.update();
          resolve();
        });
      return content;
    };
  });
}
