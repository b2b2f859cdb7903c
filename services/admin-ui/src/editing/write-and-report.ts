import { emit, type Subject } from "../base/events.ts";
import type { View } from "../base/view.ts";
import { ClientError, ReinsError } from "../client/request.ts";
import type { Send } from "../client/resource.ts";
import type { Problem } from "./target.ts";

type Mutation = (send: Send) => Promise<{ errors: Problem[]; revision: number | null }>;

/** Sends a write that has no draft, and fires `reins-saved` for these fields, or fires `reins-error` and throws. */
export async function writeAndReport(
  view: View,
  subject: Subject,
  fields: string[],
  mutation: Mutation,
): Promise<void> {
  const { host, store, holder } = view;
  try {
    if (!store) throw new ClientError("UNAUTHENTICATED", "noToken");
    const { errors, revision } = await mutation(store.writeAs(holder));
    if (errors[0]) throw new ReinsError(errors[0].code, errors.map(({ message }) => message).join(" "));
    emit(host, "reins-saved", { ...subject, fields, revision: revision ?? 0 });
  } catch (cause) {
    const error = ReinsError.from(cause);
    emit(host, "reins-error", { ...subject, code: error.code, message: view.explain(error) });
    throw error;
  }
}
