import { and, desc, eq, gt, isNotNull, isNull, lt, lte, or, sql, type SQL } from "drizzle-orm";
import { requireAbility, type Role } from "../../core/access.ts";
import { numericCursor, readPage, type Page, type PageArgs } from "../../core/page.ts";
import { matchesSearch } from "../../database/reading/search.ts";
import type { Context } from "../../graphql/context.ts";
import type { TokenRecord } from "./record.ts";
import { tokens } from "./table.ts";

type TokenState = "ACTIVE" | "EXPIRED" | "REVOKED";

interface TokenFilter {
  search?: string | null;
  person?: string | null;
  role?: Role | null;
  project?: string | null;
  state?: TokenState | null;
}

/** Newest first. */
export function listTokens(
  { store: { db }, viewer }: Context,
  args: PageArgs & TokenFilter,
): Promise<Page<TokenRecord>> {
  requireAbility(viewer, "manageTokens");
  const own = viewer.role === "ADMIN" ? undefined : eq(tokens.provisionerId, viewer.lineageId);
  const where = and(own, matching(args));
  return readPage<TokenRecord>(args, {
    sortKey: (token) => String(token.createRevision),
    read: (after, limit) =>
      db
        .select()
        .from(tokens)
        .where(and(where, after === null ? undefined : lt(tokens.createRevision, numericCursor(after))))
        .orderBy(desc(tokens.createRevision))
        .limit(limit),
    count: async () => db.$count(tokens, where),
  });
}

function matching({ search, person, role, project, state }: TokenFilter): SQL | undefined {
  const projects = sql`coalesce(${tokens.managedProjects}, ${tokens.projects})`;
  return and(
    matchesSearch(search, [tokens.name, tokens.person]),
    person == null ? undefined : eq(tokens.person, person),
    role == null ? undefined : eq(tokens.role, role),
    project == null ? undefined : sql`${projects} @> ${JSON.stringify([{ key: project }])}::jsonb`,
    state == null ? undefined : inState(state),
  );
}

function inState(state: TokenState): SQL | undefined {
  if (state === "REVOKED") return isNotNull(tokens.revokeRevision);
  const { expiresAt } = tokens;
  const now = Date.now();
  const byExpiry = state === "EXPIRED" ? lte(expiresAt, now) : or(isNull(expiresAt), gt(expiresAt, now));
  return and(isNull(tokens.revokeRevision), byExpiry);
}
