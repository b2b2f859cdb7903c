import { and, sql } from "drizzle-orm";
import type { Role } from "../../core/access.ts";
import { projectNotFound, ReinsError } from "../../core/errors.ts";
import { badInput, checkKey, overLimit } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { decodeOpaque } from "../../core/opaque.ts";
import { isAnyOf } from "../../database/bulk.ts";
import type { Db } from "../../database/database.ts";
import type { Services } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { asServer, commit } from "../../log/commit.ts";
import { anyOf, atMost } from "../../log/filter.ts";
import { personActorId, tokenActorId } from "./actor-id.ts";
import type { TokenRecord } from "./record.ts";
import { tokens } from "./table.ts";
import { newTokenSecret, tokenIdOf } from "./token-secret.ts";

interface CreateTokenInput {
  name: string;
  person?: string | null;
  role: Role;
  projects?: string[] | null;
  hidePrompts?: boolean | null;
  expiresInSeconds?: number | null;
}

export interface TokenResult {
  token: TokenRecord;
  secret?: string;
}

const SWEPT_IN_ONE_COMMIT = 5000;

export async function createToken(changes: ChangeSet, input: CreateTokenInput): Promise<TokenResult> {
  checkToken(input);
  const secret = newTokenSecret();
  const id = tokenIdOf(secret);
  const person = input.person ?? null;
  const token = changes.put("TOKEN", null, {
    id,
    actorId: person === null ? tokenActorId(id) : personActorId(changes.viewer, person),
    name: input.name.trim(),
    person,
    role: input.role,
    projects: input.projects ? await findProjects(changes, input.projects) : null,
    hidePrompts: input.hidePrompts ?? isForCustomers(input),
    expiresAt: input.expiresInSeconds == null ? null : Date.now() + input.expiresInSeconds * 1000,
    createRevision: changes.revision,
    revokeRevision: null,
  });
  return { token, secret };
}

/** Such a token ends up in a customer's browser. A worker needs the prompts. */
function isForCustomers({ role, projects }: CreateTokenInput): boolean {
  return projects != null && (role === "VIEWER" || role === "EDITOR");
}

function checkToken({ name, person, role, projects, hidePrompts, expiresInSeconds }: CreateTokenInput): void {
  checkKey(name, "/name");
  if (person != null) checkKey(person, "/person");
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

async function findProjects(changes: ChangeSet, keys: string[]): Promise<TokenRecord["projects"]> {
  const found = await changes.findAll("PROJECT", { key: anyOf(keys) });
  const ids = new Map(found.map(({ id, key }) => [key, id]));
  return [...new Set(keys)].map((key) => {
    const id = ids.get(key);
    if (id === undefined) throw projectNotFound(key, `/projects/${keys.indexOf(key)}`);
    return { id, key };
  });
}

export async function revokeToken(changes: ChangeSet, input: { id: string }): Promise<TokenResult> {
  const decoded = decodeOpaque(input.id);
  const before = decoded?.type === "Token" ? await changes.find("TOKEN", decoded.value) : null;
  if (!before) {
    // The id isn't quoted, as it may be a secret that was pasted in its place.
    const message = "No token has this id, or it has expired. The tokens query lists their ids.";
    throw new ReinsError("NOT_FOUND", message, "/id");
  }
  const revokeRevision = before.revokeRevision ?? changes.revision;
  return { token: changes.put("TOKEN", before, { ...before, revokeRevision }) };
}

export async function sweepExpiredTokens(services: Services): Promise<void> {
  const expired = { expiresAt: atMost(Date.now()) };
  if ((await services.store.records.findAll("TOKEN", expired, 1)).length === 0) return;
  await commit(asServer(services, "tokens"), {}, async (changes) => {
    changes.remove("TOKEN", await changes.findAll("TOKEN", expired, SWEPT_IN_ONE_COMMIT));
  });
}

/** Deletes the tokens that open only one of these projects, with no change in the log, which would name them. */
export async function deleteTokensOf(tx: Db, projectIds: string[]): Promise<void> {
  const opensOnlyOne = sql`${tokens.projects} -> 1 is null`;
  await tx
    .delete(tokens)
    .where(and(opensOnlyOne, isAnyOf(sql`${tokens.projects} -> 0 ->> 'id'`, projectIds)));
}
