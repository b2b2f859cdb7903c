import { allPages } from "../../client/paging.ts";
import { affectsScope, type Resource } from "../../client/resource.ts";
import { withScopeErrors } from "../../client/scope-errors.ts";
import type { Target } from "../../editing/target.ts";
import { OverridableSnippetsDocument, type OverridableSnippetsQuery } from "./generated/snippets.ts";
import { ownTextTarget, type OwnText } from "./own-text-target.ts";

export interface ProjectSnippet {
  key: string;
  /** The global text. Null where the token may not read it. */
  inherited: string | null;
  target: Target<OwnText>;
}

/** Every snippet for which a project may have its own text. */
export function projectSnippets(project: string): Resource<ProjectSnippet[]> {
  return {
    key: ["projectSnippets", project],
    async load(send) {
      const textsIn = (scope: string | null): Promise<OverridableSnippetsQuery["snippets"]["nodes"]> =>
        allPages(
          async (after) => (await send(OverridableSnippetsDocument, { project: scope, after })).snippets,
        );
      const [inForce, global] = await Promise.all([
        withScopeErrors(send, { project }, textsIn(project)),
        textsIn(null),
      ]);
      const inherited = new Map(global.map(({ key, text }) => [key, text]));
      return inForce.map((snippet) => ({
        key: snippet.key,
        inherited: inherited.get(snippet.key) ?? null,
        target: ownTextTarget(project, snippet.key, snippet.project && snippet),
      }));
    },
    affectedBy: (change) => ["SNIPPET", "PROJECT"].includes(change.kind) && affectsScope(change, { project }),
  };
}
