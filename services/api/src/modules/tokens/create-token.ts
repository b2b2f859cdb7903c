import type { NamedProject, Role } from "../../core/access.ts";
import { actorKindOf } from "../../core/actor.ts";
import { projectNotFound, quote, ReinsError } from "../../core/errors.ts";
import { badInput, checkKey, overLimit, patched, type Patch } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { anyOf } from "../../log/filter.ts";
import { personActorId } from "./actor-id.ts";
import { isForCustomers, requireMayGrant, tokensOutOfBounds, withinBoundsOf } from "./grants.ts";
import type { TokenRecord } from "./record.ts";
import { putToken, requireToken, revoke, type TokenResult } from "./service.ts";

interface CreateTokenInput {
  name: string;
  person?: string | null;
  role: Role;
  projects?: Patch<string[]>;
  hidePrompts?: Patch<boolean>;
  expiresInSeconds?: number | null;
  replaces?: string | null;
  keepReplaced?: boolean | null;
}

export async function createToken(changes: ChangeSet, input: CreateTokenInput): Promise<TokenResult> {
  const { viewer: maker } = changes;
  const { role, expiresInSeconds } = input;
  checkToken(input);
  const replaced = input.replaces == null ? null : await findReplaced(changes, input.replaces, input);
  const projects = await projectsFor(changes, input.projects, replaced);
  requireMayGrant(maker, { role, projects });

  // A worker needs the prompts. A PROVISIONER could give them away.
  const hidesUnlessGiven = role === "PROVISIONER" || isForCustomers({ role, projects });
  const { bounds, warnings } = withinBoundsOf(maker, {
    hidePrompts: patched(input.hidePrompts, replaced?.hidePrompts) ?? hidesUnlessGiven,
    expiresAt: expiresInSeconds == null ? null : Date.now() + expiresInSeconds * 1000,
  });
  changes.findings.warn(warnings);

  const person = replaced?.person ?? input.person ?? null;
  const provisionerId = maker.role === "PROVISIONER" ? maker.lineageId : (replaced?.provisionerId ?? null);
  if (replaced && !input.keepReplaced) revoke(changes, [replaced]);
  if (provisionerId !== null) await checkHasRoom(changes, provisionerId);
  const made = putToken(changes, {
    name: input.name.trim(),
    role,
    person,
    actorId: replaced?.actorId ?? (person === null ? undefined : personActorId(maker, person)),
    lineageId: replaced?.lineageId,
    makerId: maker.actorId,
    provisionerId,
    ...(role === "PROVISIONER" ? { managedProjects: projects ?? [] } : { projects }),
    ...bounds,
  });
  if (replaced && role === "PROVISIONER") changes.findings.warn(await tokensOutOfBounds(changes, made.token));
  return made;
}

function checkToken(input: CreateTokenInput): void {
  const { name, person, role, projects, hidePrompts, expiresInSeconds } = input;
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
  if (role === "DEPLOYER" && projects)
    throw badInput("/projects", "can't limit a DEPLOYER, whose agent files reach all. Use the role EDITOR.");
  if (projects?.length === 0 && role !== "PROVISIONER") {
    throw badInput("/projects", "is empty. Name a project, or omit it for a token that opens all.");
  }
  if (projects && projects.length > LIMITS.listItems) {
    throw overLimit("/projects", `${LIMITS.listItems} projects`);
  }
  if (input.keepReplaced && input.replaces == null)
    throw badInput("/keepReplaced", "needs replaces, the id of the token to keep.");
}

async function findReplaced(changes: ChangeSet, id: string, input: CreateTokenInput): Promise<TokenRecord> {
  const token = await requireToken(changes, id, "/replaces");
  // Or an ADMIN could act as anyone who has signed in.
  if (actorKindOf(token.actorId) === "SIGNED_IN")
    throw badInput("/replaces", "names a sign-in, which only signing in again can replace.");
  if (token.role !== input.role)
    throw badInput("/role", `must be ${token.role}, as in the token that this one replaces.`);
  if (input.person != null && input.person !== token.person) {
    const was = token.person === null ? "nobody" : quote(token.person);
    throw badInput("/person", `can't change: the token that this one replaces names ${was}. Leave it out.`);
  }
  return token;
}

async function projectsFor(
  changes: ChangeSet,
  sent: Patch<string[]>,
  replaced: TokenRecord | null,
): Promise<NamedProject[] | null> {
  if (sent !== undefined) return sent && findProjects(changes, sent);
  const kept = replaced?.managedProjects ?? replaced?.projects ?? null;
  if (kept === null || changes.viewer.role === "ADMIN") return kept;
  // A PROVISIONER may have lost one since, or given its key to another customer.
  const now = await findProjects(
    changes,
    kept.map(({ key }) => key),
  );
  const anew = kept.find(({ id }, index) => id !== now[index]?.id);
  if (!anew) return kept;
  const message = `Project ${quote(anew.key)} has been made anew since the token was, and stays closed to it. To open the new one, name it in projects.`;
  throw new ReinsError("NOT_FOUND", message, "/replaces");
}

async function findProjects(changes: ChangeSet, keys: string[]): Promise<NamedProject[]> {
  const found = await changes.findAll("PROJECT", { key: anyOf(keys) });
  const own = found.filter((project) => changes.kinds.showsRecord(changes.viewer, "PROJECT", project));
  const ids = new Map(own.map(({ id, key }) => [key, id]));
  return [...new Set(keys)].map((key) => {
    const id = ids.get(key);
    if (id === undefined) throw projectNotFound(key, `/projects/${keys.indexOf(key)}`);
    return { id, key };
  });
}

/** They must fit in the one commit that revokes them with their PROVISIONER. */
async function checkHasRoom(changes: ChangeSet, provisionerId: string): Promise<void> {
  const limit = LIMITS.tokensOfProvisioner;
  if ((await changes.count("TOKEN", { provisionerId, revokeRevision: null })) < limit) return;
  const message = `This PROVISIONER is at the limit of ${limit.toLocaleString("en")} tokens that work. Revoke some, and make new ones with expiresInSeconds.`;
  throw new ReinsError("LIMIT_EXCEEDED", message);
}
