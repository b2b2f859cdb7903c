import type { Send } from "../../../client/resource.ts";
import { withValueAt, type Tree } from "../../../editing/tree.ts";
import type { SaveProfileInput } from "../../profile-editor/generated/profile.ts";
import { ProfileToCopyDocument } from "./generated/profile-actions.ts";
import type { ProfileRow } from "../profile-rows.ts";

/** What a duplicate starts with. A secret belongs to its own layer, and a stale value would be refused. */
export async function copyOf(
  send: Send,
  { project, blueprint, key }: ProfileRow,
): Promise<Partial<SaveProfileInput>> {
  const { profile } = await send(ProfileToCopyDocument, {
    project: project?.key,
    blueprint: blueprint.key,
    key,
  });
  if (!profile) return {};
  const { description, icon, model, instructions, keepInherited, problems, translations } = profile;
  const { values } = problems.reduce(
    (tree, { code, path }) => (code === "STALE_VALUE" && path ? withValueAt(tree, path, undefined) : tree),
    { values: profile.values },
  );
  const set = JSON.parse(
    JSON.stringify(values, (_, value: Tree | null) => (value?.$secret ? undefined : value)),
  ) as Tree;
  // The original's translated names would hide the new one.
  const descriptions = translations.map((translation) => ({ ...translation, name: null }));
  return {
    blueprintVersion: profile.blueprintVersion,
    description,
    icon,
    translations: descriptions,
    model,
    instructions,
    keepInherited,
    values: { set },
  };
}
