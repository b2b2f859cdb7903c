// A stand-in for the prompt endpoints of Langfuse's public API, after its description (`prompts.yml`, v2).
import { once } from "node:events";
import { createServer, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";

interface Prompt {
  name: string;
  prompt: string | { content?: string }[];
  config?: object;
}

interface Quirks {
  maxPageSize?: number;
  interruptions?: [status: number, headers?: OutgoingHttpHeaders][];
}

export const KEYS = { LANGFUSE_PUBLIC_KEY: "pk-lf-stand-in", LANGFUSE_SECRET_KEY: "sk-lf-stand-in" };

/** A reference to another prompt, as Langfuse's editor writes it. */
export const refer = (name: string, which = "label=production") =>
  `@@@langfusePrompt:name=${name}|${which}@@@`;

/**
 * Serves `prompts`, each one version, for the length of a test. A page holds at most `maxPageSize` names.
 * Each of `interruptions` answers one request, as `[status, headers]`.
 */
export async function startLangfuse(
  prompts: Prompt[],
  { maxPageSize = 100, interruptions = [] }: Quirks = {},
) {
  const requests: (string | undefined)[] = [];
  const versions = () =>
    prompts.map((it) => ({
      type: typeof it.prompt === "string" ? "text" : "chat",
      version: 1,
      config: {},
      labels: ["production"],
      tags: [],
      commitMessage: null,
      resolutionGraph: null,
      ...it,
    }));

  function list(query: URLSearchParams) {
    const page = Number(query.get("page") ?? 1);
    const limit = Math.min(Number(query.get("limit") ?? 50), maxPageSize);
    const names = [...new Set(prompts.map(({ name }) => name))].sort();
    const data = names.slice((page - 1) * limit, page * limit).map((name) => {
      const all = versions().filter((it) => it.name === name);
      return {
        name,
        type: all[0]?.type,
        versions: all.map(({ version }) => version),
        labels: all.flatMap(({ labels }) => labels),
        tags: all[0]?.tags,
        lastUpdatedAt: "2026-01-01T00:00:00.000Z",
        lastConfig: all.at(-1)?.config,
      };
    });
    return {
      data,
      meta: { page, limit, totalItems: names.length, totalPages: Math.ceil(names.length / limit) },
    };
  }

  function get(name: string, query: URLSearchParams): Prompt | undefined {
    const found = versions().find(
      (it) =>
        it.name === name &&
        (query.has("version")
          ? it.version === Number(query.get("version"))
          : it.labels.includes(query.get("label") ?? "production")),
    );
    if (!found || query.get("resolve") === "false") return found;
    const resolve = (text: string): string =>
      text.replace(
        /@@@langfusePrompt:name=(.*?)\|(.*?)@@@/g,
        (_, child: string, which: string) => get(child, new URLSearchParams(which))?.prompt as string,
      );
    const prompt =
      typeof found.prompt === "string"
        ? resolve(found.prompt)
        : found.prompt.map((it) => (it.content ? { ...it, content: resolve(it.content) } : it));
    return { ...found, prompt };
  }

  function answer({ url = "", headers }: IncomingMessage): [number, object] {
    const { pathname, searchParams } = new URL(url, "http://stand-in");
    if (headers.authorization !== `Basic ${btoa(Object.values(KEYS).join(":"))}`)
      return [401, { message: `Invalid credentials: ${atob(headers.authorization?.slice(6) ?? "")}` }];
    if (pathname === "/api/public/v2/prompts") return [200, list(searchParams)];
    const [, name] = /^\/api\/public\/v2\/prompts\/([^/]+)$/.exec(pathname) ?? [];
    const prompt = name && get(decodeURIComponent(name), searchParams);
    return prompt ? [200, prompt] : [404, { error: "LangfuseNotFoundError" }];
  }

  const server = createServer((request, response) => {
    requests.push(request.url);
    const interruption = interruptions.shift();
    if (interruption) return void response.writeHead(...interruption).end();
    const [status, body] = answer(request);
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const env = { ...KEYS, LANGFUSE_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
  return { env, requests, resolved: (name: string) => get(name, new URLSearchParams())?.prompt };
}
