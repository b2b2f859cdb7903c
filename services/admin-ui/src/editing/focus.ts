import type { View } from "../base/view.ts";
import { overlaps } from "./tree.ts";

const CONTROLS = "textarea, input:enabled, select:enabled";

/** By draft, then by the path that each control edited. The last edit comes last. */
const controls = new WeakMap<object, Map<string, HTMLElement>>();

/** The focused element, however deep in shadow roots. */
export function focusedControl(root: DocumentOrShadowRoot = document): HTMLElement | undefined {
  const element = (root.activeElement as HTMLElement | null) ?? undefined;
  return (element?.shadowRoot && focusedControl(element.shadowRoot)) ?? element;
}

export function rememberControl(draft: object, path: string): void {
  const known = controls.get(draft) ?? new Map<string, HTMLElement>();
  const control = focusedControl();
  known.delete(path);
  if (control?.matches(CONTROLS)) controls.set(draft, known.set(path, control));
}

/** The part of an element in which the focus is. */
export function aroundFocus(host: Element): Element | null | undefined {
  return host.shadowRoot?.activeElement?.closest(".field, li, form, .panel");
}

/**
 * For a button that is about to vanish: hands the focus to the control that last edited this path, or any
 * path. Where that control is gone by the next render, the nearest one takes it.
 */
export function returnFocus({ host }: View, draft: object, path?: string, around = aroundFocus(host)): void {
  const [, control] =
    [...(controls.get(draft) ?? [])].findLast(([edited]) => !path || overlaps(edited, path)) ?? [];
  void host.updateComplete.then(() =>
    (control?.isConnected ? control : around?.querySelector<HTMLElement>(CONTROLS))?.focus(),
  );
}

/** Focuses the first control that is marked as invalid, also inside a settings form. */
export function focusFirstInvalid(root: ParentNode): boolean {
  return [...root.querySelectorAll<HTMLElement>("[aria-invalid=true], reins-schema-form")].some((element) => {
    if (element.shadowRoot) return focusFirstInvalid(element.shadowRoot);
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: "center" });
    return true;
  });
}
