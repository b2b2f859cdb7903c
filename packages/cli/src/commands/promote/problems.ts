import type { Problem } from "@reins/client";
import type { RegisterBlueprintInput } from "../../generated/operations.ts";

/** The place that the path of a problem of applyConfig points to, if it was sent these files. */
export function placeOf(path: string | null, files: RegisterBlueprintInput[]): string | null {
  const [, input, ...names] = path?.split("/") ?? [];
  const file = input === "blueprints" && files[Number(names[0])];
  if (file) return `agents/${file.key}`;
  if (input !== "document" || names.length === 0) return null;
  return names.join("/").replaceAll("~1", "/").replaceAll("~0", "~");
}

/** What to do about the refusals whose own advice is for someone who can edit the document. */
export function adviceFor(errors: Problem[]): string[] {
  const takesAdmin = errors.some(
    ({ code, path }) => code === "LOCKED" || (code === "FORBIDDEN" && path?.startsWith("/document/")),
  );
  const lacks = (field: string): boolean =>
    errors.some(({ code, path }) => code === "NOT_FOUND" && path?.endsWith(field));
  return [
    takesAdmin &&
      "Locks, allowed models and model replacements take an ADMIN. Promote with such a token, or first make those the same on both servers.",
    lacks("/agent/blueprint") && "Deploy that agent to the target, and promote again.",
    lacks("/blueprintVersion") &&
      "A promotion carries each agent's current version, and the source pins another. Unpin it there, or first bring that version to the target.",
  ].filter((advice) => advice !== false);
}
