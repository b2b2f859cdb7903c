import { ReinsError } from "./request.ts";
import type { Scope, Send } from "./resource.ts";
import { requireFound } from "./unknown-scope.ts";
import { ScopeExistsDocument } from "./generated/scope-errors.ts";

/** The server words a missing project or list for developers. This finds out which it is, to say so plainly. */
export async function withScopeErrors<Answer>(
  send: Send,
  { project, list }: Scope,
  answer: Promise<Answer>,
): Promise<Answer> {
  try {
    return await answer;
  } catch (error) {
    if (!project || ReinsError.from(error).code !== "NOT_FOUND") throw error;
    const found = await send(ScopeExistsDocument, { project, list: list ?? "", withList: !!list });
    requireFound(requireFound(found.project, "project", project).list, "list", list ?? "");
    throw error;
  }
}
