import type { View } from "../base/view.ts";

/** The address of a proposal's page, if the host has such pages. */
export function proposalHref(view: View, number: number): string | undefined {
  return view.proposalHref?.replaceAll("{number}", String(number)) || undefined;
}
