import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import type { Reading } from "../client/live-query.ts";
import { ClientError, renewalOf, type ReinsError } from "../client/request.ts";
import { button } from "./button.ts";
import { notice } from "./notice.ts";

/** Shows a reading's data once it is there, and otherwise that it is loading or why it isn't. */
export function loaded<Data>(
  view: View,
  { data, error }: Reading<Data>,
  content: (data: Data) => unknown,
): TemplateResult {
  // A form stays up through any failure for as long as it holds text that exists nowhere else.
  const isGone = error?.code === "NOT_FOUND" || error?.code === "UNAUTHENTICATED";
  const shown = isGone && !view.hasUnsavedEdits ? undefined : data;
  const waiting = error ? nothing : skeleton(view);
  return html`${error ? failure(view, error, shown !== undefined) : nothing}
  ${shown === undefined ? waiting : content(shown)}`;
}

/** Both readings' data once both are there, with the first one's error before the second's. */
export function both<First, Second>(
  first: Reading<First>,
  second: Reading<Second>,
): Reading<[First, Second]> {
  const ready = first.data !== undefined && second.data !== undefined;
  return {
    data: ready ? ([first.data, second.data] as [First, Second]) : undefined,
    error: first.error ?? second.error,
  };
}

export function missingAttribute(view: View, name: string): TemplateResult {
  return notice("warning", view.t("missingAttribute", { name }));
}

function skeleton({ t }: View): TemplateResult {
  return html`<div class="skeleton" role="progressbar" aria-label=${t("loading")}>
    <i></i><i></i><i></i>
  </div>`;
}

function failure(view: View, error: ReinsError, hasData: boolean): TemplateResult {
  const { t, store } = view;
  const message = view.explain(error);
  if (error.code === "UNREACHABLE") return notice("warning", hasData ? t("connectionLost") : message);
  const isFinal =
    error.code === "UNAUTHENTICATED"
      ? !(store && renewalOf(store.server))
      : error instanceof ClientError && (error.code === "NOT_FOUND" || error.code === "FORBIDDEN");
  return notice("error", message, !isFinal && button(t("retry"), () => store?.refresh()));
}
