import type { Client } from "@reins/client";
import type { ConnectionFlags } from "../connection.ts";
import {
  CreateTokenDocument,
  RevokeTokenDocument,
  TokensDocument,
  type Role,
  type TokenFragment,
  type TokensQuery,
} from "../generated/operations.ts";
import { print, printable, printJson } from "../output/print.ts";
import { printTable } from "../output/table.ts";
import { withClient } from "../with-client.ts";

export interface CreateTokenFlags extends ConnectionFlags {
  name: string;
  role: Role;
  project?: string[];
  hidePrompts?: boolean;
  expiresIn?: number;
  json?: boolean;
}

/** The secret alone goes to stdout, so that a script can capture it. */
export async function createToken(flags: CreateTokenFlags): Promise<number> {
  const { name, role, project: projects, hidePrompts, expiresIn: expiresInSeconds } = flags;
  const input = { name, role, projects, hidePrompts, expiresInSeconds };
  const created = await withClient(flags, (client) => client.request(CreateTokenDocument, { input }));
  const { token, secret, errors } = created.createToken;
  if (!token || !secret) throw new Error(errors.map(({ message }) => message).join("\n"));

  if (flags.json) {
    printJson({ ...token, secret });
  } else {
    console.error(printable(`Made ${token.id}: ${role} in ${reachOf(token)}, ${stateOf(token)}.`));
    console.error("Its secret is shown only this once.");
    print(secret);
  }
  return 0;
}

export async function listTokens(flags: ConnectionFlags & { json?: boolean }): Promise<number> {
  const tokens = await withClient(flags, allTokens);
  if (flags.json) printJson(tokens);
  else if (tokens.length === 0) print("There are no tokens. Make one with: reins token create");
  else {
    const rows = tokens.map((token) => ({
      cells: [token.id, token.name, token.role, stateOf(token), reachOf(token)],
      faint: token.revokedAt !== null,
    }));
    printTable(["ID", "NAME", "ROLE", "STATE", "PROJECTS"], rows);
  }
  return 0;
}

export async function revokeToken(id: string, flags: ConnectionFlags): Promise<number> {
  const revoked = await withClient(flags, (client) => client.request(RevokeTokenDocument, { id }));
  const { token, errors } = revoked.revokeToken;
  if (!token) throw new Error(errors.map(({ message }) => message).join("\n"));
  print(`Revoked the token of ${token.name}.`);
  return 0;
}

async function allTokens(client: Client): Promise<TokenFragment[]> {
  const all: TokenFragment[] = [];
  for (let after: string | null = null; ;) {
    const { tokens }: TokensQuery = await client.request(TokensDocument, { after });
    all.push(...tokens.nodes);
    if (!tokens.pageInfo.hasNextPage) return all;
    after = tokens.pageInfo.endCursor;
  }
}

function reachOf({ projects, hidePrompts }: TokenFragment): string {
  return (projects?.join(", ") ?? "all projects") + (hidePrompts ? " (prompts hidden)" : "");
}

function stateOf({ revokedAt, expiresAt }: TokenFragment): string {
  if (revokedAt !== null) return "revoked";
  if (expiresAt === null) return "no expiry";
  return Date.parse(expiresAt) <= Date.now() ? "expired" : `until ${expiresAt.replace(/\.\d+Z$/, "Z")}`;
}
