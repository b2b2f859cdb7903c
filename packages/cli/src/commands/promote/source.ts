import { createClient, ReinsError } from "@reins/client";
import { readServerUrl, rootOf } from "../../client/find-server.ts";
import { readSignIn } from "../../client/saved-sign-in.ts";
import {
  PromotionSourceDocument,
  type PromotionSourceQuery,
  type SiteFragment,
} from "../../generated/operations.ts";
import { listed, printError } from "../../output/print.ts";
import { shellWord } from "../../output/shell-word.ts";
import type { ConfigDocument } from "./document.ts";

export interface Source {
  /** With no password, and no slash at the end. */
  url: string;
  token: string;
}

export type SourceSite = PromotionSourceQuery["promotion"];

/** Never falls back on REINS_TOKEN, REINS_ADMIN_TOKEN or the data folder, which hold the target's tokens. */
export function findSource(flags: { from: string; fromToken?: string }, targetUrl: string): Source {
  const root = rootOf(readServerUrl(flags.from, "--from"));
  const url = root.slice(0, -1);
  if (root === rootOf(targetUrl)) throw isTarget(url);
  const token = flags.fromToken?.trim() || readSignIn(root, process.env)?.token;
  if (!token) throw new Error(`There is no token for the source, ${url}. ${tokenAdvice(url)}`);
  return { url, token };
}

/** Reads the source as of one revision, with the files of the pushed agents that the target doesn't have. */
export async function readSource(
  source: Source,
  target: SiteFragment,
  projects: string[],
): Promise<SourceSite> {
  const { url } = source;
  const except = target.agents.filter(({ removed }) => !removed).map(({ version }) => version);
  const client = createClient({ ...source, onError: printError });
  const { promotion } = await client
    .request(PromotionSourceDocument, { projects, except })
    .catch((error: unknown) => {
      throw error instanceof ReinsError ? new Error(explain(url, error), { cause: error }) : error;
    })
    .finally(() => client.close());

  // Another GraphQL server may answer with anything.
  if (!promotion?.databaseId) throw new Error(notReins(url));
  if (promotion.databaseId === target.databaseId) throw isTarget(url);
  const found = (promotion.document as ConfigDocument).projects ?? {};
  const unknown = projects.filter((key) => !Object.hasOwn(found, key)).map((key) => `"${key}"`);
  if (unknown.length > 0)
    throw new Error(`The source, ${url}, has no project ${listed(unknown)}. Check --project.`);
  return promotion;
}

/** The client's own advice would name the target's flags and variables. */
function explain(url: string, { code, message }: ReinsError): string {
  switch (code) {
    case "UNAUTHENTICATED":
      return `The source, ${url}, rejected its token. ${tokenAdvice(url)}`;
    case "FORBIDDEN":
      return `The source, ${url}, refused its token. ${message}\nUse a VIEWER token that has no limit to projects and doesn't hide prompts.`;
    case "BAD_RESPONSE":
      return notReins(url);
    case "UNAVAILABLE":
      return `The source can't be read. ${message}\nCheck --from, and that its server is running.`;
    default:
      return `The source, ${url}, can't be read. ${message}\nCheck that it is Reins, and upgrade it if it is older than this command.`;
  }
}

function tokenAdvice(url: string): string {
  return `Set REINS_FROM_TOKEN, pass --from-token, or run: reins login --url ${shellWord(url)}`;
}

function notReins(url: string): string {
  return `The source, ${url}, isn't a Reins server. Check --from.`;
}

function isTarget(url: string): Error {
  return new Error(
    `The source, ${url}, is the target itself: both use one database. Name the source with --from, and the target with --url or REINS_URL.`,
  );
}
