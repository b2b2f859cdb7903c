import { desc, lt, lte } from "drizzle-orm";
import { requireAbility } from "../../core/access.ts";
import { projectNotFound, ReinsError } from "../../core/errors.ts";
import { badInput, checkKey, overLimit } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { decodeOpaque } from "../../core/opaque.ts";
import { numericCursor, readPage, type Page, type PageArgs } from "../../core/page.ts";
import type { Role, TokenRecord } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import type { Db } from "../../database/database.ts";
import { write, type Written } from "../../features/write.ts";
import type { Context, Services } from "../../graphql/context.ts";
import { commit } from "../../log/commit.ts";
import { findRecord } from "../../log/lookups.ts";
import { projects } from "../scopes/table.ts";
import { tokens } from "./table.ts";
import { newTokenSecret, tokenIdOf } from "./token-secret.ts";

interface CreateTokenInput {
  name: string;
  role: Role;
  projects?: string[] | null;
  hidePrompts?: boolean | null;
  expiresInSeconds?: number | null;
}

export type TokenWritten = Written<{ token: TokenRecord; secret?: string }>;

const SWEPT_IN_ONE_COMMIT = 5000;

/** Newest first. */
export function listTokens({ store: { db }, viewer }: Context, args: PageArgs): Promise<Page<TokenRecord>> {
  requireAbility(viewer, "administer");
  return readPage<TokenRecord>(args, {
    sortKey: (token) => String(token.createRevision),
    read: (after, limit) =>
      db
        .select()
        .from(tokens)
        .where(after === null ? undefined : lt(tokens.createRevision, numericCursor(after)))
        .orderBy(desc(tokens.createRevision))
        .limit(limit),
    count: async () => db.$count(tokens),
  });
}

export function createToken(context: Context, input: CreateTokenInput): Promise<TokenWritten> {
  return write(context, "administer", input, async (tx, changes) => {
    checkToken(input);
    const secret = newTokenSecret();
    const token = changes.put("TOKEN", null, {
      id: tokenIdOf(secret),
      name: input.name.trim(),
      role: input.role,
      projects: input.projects ? await findProjects(tx, input.projects) : null,
      hidePrompts: input.hidePrompts ?? false,
      expiresAt: input.expiresInSeconds == null ? null : Date.now() + input.expiresInSeconds * 1000,
      createRevision: changes.revision,
      revokeRevision: null,
    });
    return { token, secret };
  });
}

function checkToken({ name, role, projects, hidePrompts, expiresInSeconds }: CreateTokenInput): void {
  checkKey(name, "/name");
  if (expiresInSeconds != null && expiresInSeconds < 1) {
    throw badInput("/expiresInSeconds", "must be at least 1. Omit it for a token that doesn't expire.");
  }
  if (role === "ADMIN" && (projects || hidePrompts)) {
    throw badInput(
      projects ? "/projects" : "/hidePrompts",
      "can't limit an ADMIN, who could make a token without the limit. Use the role EDITOR.",
    );
  }
  if (projects?.length === 0) {
    throw badInput("/projects", "is empty. Name a project, or omit it for a token that opens all.");
  }
  if (projects && projects.length > LIMITS.listItems) {
    throw overLimit("/projects", `${LIMITS.listItems} projects`);
  }
}

async function findProjects(tx: Db, keys: string[]): Promise<TokenRecord["projects"]> {
  const found = await tx.select().from(projects).where(isAnyOf(projects.key, keys));
  const ids = new Map(found.map(({ id, key }) => [key, id]));
  return [...new Set(keys)].map((key) => {
    const id = ids.get(key);
    if (id === undefined) throw projectNotFound(key, `/projects/${keys.indexOf(key)}`);
    return { id, key };
  });
}

export function revokeToken(context: Context, input: { id: string }): Promise<TokenWritten> {
  return write(context, "administer", input, async (tx, changes) => {
    const decoded = decodeOpaque(input.id);
    const before = decoded?.type === "Token" ? await findRecord(tx, "TOKEN", decoded.value) : null;
    if (!before) {
      // The id isn't quoted, as it may be a secret that was pasted in its place.
      const message = "No token has this id, or it has expired. The tokens query lists their ids.";
      throw new ReinsError("NOT_FOUND", message, "/id");
    }
    const revokeRevision = before.revokeRevision ?? changes.revision;
    return { token: changes.put("TOKEN", before, { ...before, revokeRevision }) };
  });
}

export async function sweepExpiredTokens({ store }: Services): Promise<void> {
  const expired = lte(tokens.expiresAt, Date.now());
  if ((await store.db.$count(tokens, expired)) === 0) return;
  await commit(store, { actor: "tokens", note: null }, async (tx, changes) => {
    changes.remove("TOKEN", await tx.select().from(tokens).where(expired).limit(SWEPT_IN_ONE_COMMIT));
  });
}
