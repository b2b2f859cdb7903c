import type { View } from "../../base/view.ts";

// The server decides. These only keep the console from offering what it would refuse.

export function canAdminister({ viewer }: View): boolean {
  return viewer?.role === "ADMIN";
}

export function canEdit(view: View): boolean {
  return canAdminister(view) || view.viewer?.role === "EDITOR";
}

export function canEditGlobally(view: View): boolean {
  return canEdit(view) && !view.viewer?.projects;
}
