import { isDeepStrictEqual } from "node:util";
import type { Problem } from "@reins/agent-defs/internal";
import { forbidden, provisions, requireAbility, type Role, type Viewer } from "../../core/access.ts";
import { counted, warning } from "../../core/errors.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { anyOf } from "../../log/filter.ts";
import type { TokenRecord } from "./record.ts";

// What a maker may put in a token. An ADMIN may put anything.

/** Such a token ends up in a customer's browser. */
export function isForCustomers({ role, projects }: { role: Role; projects?: unknown[] | null }): boolean {
  return projects != null && (role === "VIEWER" || role === "EDITOR");
}

export function requireMayGrant(maker: Viewer, token: Pick<TokenRecord, "role" | "projects">): void {
  requireAbility(maker, "manageTokens");
  if (maker.role === "ADMIN" || isForCustomers(token)) return;
  throw forbidden(
    "A PROVISIONER makes only VIEWER and EDITOR tokens that are limited to its projects. Give one of those roles, and projects.",
    token.projects ? "/role" : "/projects",
  );
}

type Bounds = Pick<Viewer, "hidePrompts" | "expiresAt">;

/** A PROVISIONER's tokens read no more than it would let them, and end no later than it does. */
export function withinBoundsOf(maker: Viewer, asked: Bounds): { bounds: Bounds; warnings: Problem[] } {
  if (maker.role !== "PROVISIONER") return { bounds: asked, warnings: [] };
  const hidePrompts = asked.hidePrompts || maker.hidePrompts;
  const outlasts = maker.expiresAt !== null && (asked.expiresAt ?? Infinity) > maker.expiresAt;
  const warnings: Problem[] = [];
  if (hidePrompts !== asked.hidePrompts) {
    const message = "The token has hidePrompts all the same, since the PROVISIONER that made it has.";
    warnings.push(warning("TOKEN_NARROWED", message, "/hidePrompts"));
  }
  if (outlasts && asked.expiresAt !== null) {
    const message = "The token expires sooner than that, with the PROVISIONER that made it.";
    warnings.push(warning("TOKEN_NARROWED", message, "/expiresInSeconds"));
  }
  return { bounds: { hidePrompts, expiresAt: outlasts ? maker.expiresAt : asked.expiresAt }, warnings };
}

/** For a PROVISIONER that takes over: the warning about those of its tokens that it couldn't have made. */
export async function tokensOutOfBounds(changes: ChangeSet, provisioner: TokenRecord): Promise<Problem[]> {
  const own = await changes.findAll("TOKEN", { provisionerId: provisioner.lineageId, revokeRevision: null });
  const ids = own.flatMap(({ projects }) => projects?.map(({ id }) => id) ?? []);
  const projects = await changes.findAll("PROJECT", { id: anyOf(ids) });
  const lost = new Set(projects.filter((it) => !provisions(provisioner, it)).map(({ id }) => id));
  const { length } = own.filter(
    ({ projects, hidePrompts, expiresAt }) =>
      projects?.some(({ id }) => lost.has(id)) ||
      !isDeepStrictEqual(withinBoundsOf(provisioner, { hidePrompts, expiresAt }).bounds, {
        hidePrompts,
        expiresAt,
      }),
  );
  const message = `It keeps ${counted(length, "token")} with more projects, prompts or time than it can give now. Revoke any that shouldn't go on.`;
  return length > 0 ? [warning("TOKENS_KEPT", message, "/replaces")] : [];
}
