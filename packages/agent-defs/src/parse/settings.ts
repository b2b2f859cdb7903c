import { parsePointer, type SettingsIssue, type SettingsSchema } from "@reins/settings";
import { prepareSchema } from "@reins/settings/validate";
import { Refusal, type Finding } from "../problems.ts";
import type { FrontMatter } from "./fields.ts";
import { withTypedTexts } from "./typed-texts.ts";

/** Throws a Refusal if `settings` is there and isn't a usable schema. */
export function readSettings({ fields: { settings }, lineOf, spellingOf }: FrontMatter): {
  schema: SettingsSchema | null;
  warnings: Finding[];
} {
  if (settings == null) return { schema: null, warnings: [] };
  const lineOfIssue = ({ path }: SettingsIssue): number =>
    lineOf(["settings", ...(parsePointer(path) ?? [])]);
  const { schema, errors, warnings } = prepareSchema(withTypedTexts(settings, ["settings"], spellingOf));
  const [error, ...others] = errors;
  if (error) {
    const more = others.length > 0 ? ` After this, ${others.length} more to mend.` : "";
    throw new Refusal("BAD_SCHEMA", error.message + more, lineOfIssue(error));
  }
  return {
    schema,
    warnings: warnings.map((issue) => ({
      code: "HIDDEN_REQUIRED",
      message: issue.message,
      line: lineOfIssue(issue),
    })),
  };
}
