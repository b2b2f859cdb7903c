import type { ReactiveElement } from "lit";
import type { Download } from "./download.ts";

const extras = new WeakMap<ReactiveElement, Set<Download<unknown>>>();

/** The downloads that an element has asked for, and that have no place of their own to show a failure in. */
export function extrasOf(element: ReactiveElement): Download<unknown>[] {
  return [...(extras.get(element) ?? [])];
}

export function addExtra(element: ReactiveElement, download: Download<unknown>): void {
  const known = extras.get(element) ?? new Set();
  if (known.has(download)) return;
  extras.set(element, known.add(download));
  // The render that is under way may be past its notice, and Lit ignores a request for an update during one.
  if (download.failure) queueMicrotask(() => element.requestUpdate());
}
