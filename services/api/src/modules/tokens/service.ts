import { and, sql } from "drizzle-orm";
import { counted, ReinsError, warning } from "../../core/errors.ts";
import { decodeOpaque } from "../../core/opaque.ts";
import type { Draft } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import type { Db } from "../../database/database.ts";
import type { Services } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { asServer, commit } from "../../log/commit.ts";
import { atMost } from "../../log/filter.ts";
import { tokenActorId } from "./actor-id.ts";
import { hasExpired, type TokenRecord } from "./record.ts";
import { tokens } from "./table.ts";
import { newTokenSecret, tokenIdOf } from "./token-secret.ts";

export interface TokenResult {
  token: TokenRecord;
  secret?: string;
}

type TokenFields = Pick<TokenRecord, "name" | "role" | "hidePrompts" | "expiresAt"> &
  Partial<Omit<Draft<"TOKEN">, "id" | "createRevision" | "revokeRevision">>;

const SWEPT_IN_ONE_COMMIT = 5000;

/** Stores a new token. Unless the fields say otherwise, it is an actor of its own and opens all projects. */
export function putToken(changes: ChangeSet, fields: TokenFields): Required<TokenResult> {
  const secret = newTokenSecret();
  const id = tokenIdOf(secret);
  const token = changes.put("TOKEN", null, {
    ...{ person: null, projects: null, managedProjects: null, makerId: null, provisionerId: null },
    ...fields,
    id,
    lineageId: fields.lineageId ?? id,
    actorId: fields.actorId ?? tokenActorId(id),
    createRevision: changes.revision,
    revokeRevision: null,
  });
  return { token, secret };
}

export async function requireToken(changes: ChangeSet, nodeId: string, path: string): Promise<TokenRecord> {
  const decoded = decodeOpaque(nodeId);
  const token = decoded?.type === "Token" ? await changes.find("TOKEN", decoded.value) : null;
  if (token && changes.kinds.showsRecord(changes.viewer, "TOKEN", token)) return token;
  // The id isn't quoted, as it may be a secret that was pasted in its place.
  const message = "No token has this id, or it has expired. The tokens query lists their ids.";
  throw new ReinsError("NOT_FOUND", message, path);
}

export function revoke(changes: ChangeSet, ending: TokenRecord[]): TokenRecord[] {
  return ending.map((token) =>
    changes.put("TOKEN", token, { ...token, revokeRevision: token.revokeRevision ?? changes.revision }),
  );
}

export async function revokeToken(changes: ChangeSet, input: { id: string }): Promise<TokenResult> {
  const before = await requireToken(changes, input.id, "/id");
  const [token = before] = revoke(changes, [before]);
  if (token.role !== "PROVISIONER") return { token };
  const own = await changes.findAll("TOKEN", { provisionerId: token.lineageId, revokeRevision: null });
  if (!(await hasSuccessor(changes, token))) {
    revoke(changes, own);
  } else if (own.length > 0) {
    const message = `The PROVISIONER that replaced it keeps ${counted(own.length, "token")}. If this one has leaked, revoke that one too, and replace it.`;
    changes.findings.warn([warning("TOKENS_KEPT", message)]);
  }
  return { token };
}

/** Whether a token that has replaced this one still works. */
async function hasSuccessor(
  changes: ChangeSet,
  { lineageId, createRevision }: TokenRecord,
): Promise<boolean> {
  const line = await changes.findAll("TOKEN", { lineageId, revokeRevision: null });
  return line.some((token) => token.createRevision > createRevision && !hasExpired(token));
}

export async function sweepExpiredTokens(services: Services): Promise<void> {
  // A PROVISIONER stays, so that another can still take over its projects.
  const expired = { expiresAt: atMost(Date.now()), managedProjects: null };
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
