// The two reading endpoints of Langfuse's public API for prompts.
import { setTimeout as sleep } from "node:timers/promises";
import { describeFailure as whyUnreachable } from "@reins/client/internal";
import pLimit from "p-limit";
import { z } from "zod";
import type { Connection } from "./connection.ts";

const PAGE_SIZE = 100;
const REQUESTS_AT_ONCE = 4;
const MAX_ATTEMPTS = 6;
const FIRST_WAIT_MS = 500;
const MAX_WAIT_MS = 120_000;
const TIMEOUT_MS = 30_000;

const PromptPage = z.object({
  data: z.array(z.object({ name: z.string(), labels: z.array(z.string()) })),
  meta: z.object({ totalPages: z.number() }),
});

const Prompt = z.object({
  name: z.string(),
  version: z.number(),
  /** A text, or a chat's messages. Langfuse stores those as they were sent, so they are checked one by one. */
  prompt: z.union([z.string(), z.array(z.unknown())]),
  config: z.unknown().optional(),
  tags: z.array(z.string()).default([]),
  /** Set when Langfuse has put in the texts of the prompts that this one refers to. */
  resolutionGraph: z.unknown().optional(),
});

export type Prompt = z.infer<typeof Prompt>;
export type ListedPrompt = z.infer<typeof PromptPage>["data"][number];
export type Reference = { name: string; label: string } | { name: string; version: number };

interface Answer {
  status: number;
  headers: Headers;
  text: string;
}

export class LangfuseApi {
  readonly #connection: Connection;
  readonly #onWait: (reason: string, seconds: number) => void;
  readonly #limit = pLimit(REQUESTS_AT_ONCE);

  constructor(connection: Connection, onWait: (reason: string, seconds: number) => void) {
    this.#connection = connection;
    this.#onWait = onWait;
  }

  async listPrompts(): Promise<ListedPrompt[]> {
    // By name, since a prompt that is made meanwhile pushes another onto the next page too.
    const prompts = new Map<string, ListedPrompt>();
    for (let page = 1; ; page++) {
      const answer = await this.#get("prompts", { page: String(page), limit: String(PAGE_SIZE) });
      const { data, meta } = this.#read(answer, PromptPage, "the list of prompts");
      for (const prompt of data) prompts.set(prompt.name, prompt);
      if (page >= meta.totalPages || data.length === 0) return [...prompts.values()];
    }
  }

  /** The prompt as it is stored, with its references to others. Null if there is no such version. */
  async getPrompt(reference: Reference): Promise<Prompt | null> {
    // A URL can't hold these as a part of its path.
    if (/^\.{0,2}$/.test(reference.name)) return null;
    const which = "label" in reference ? { label: reference.label } : { version: String(reference.version) };
    const path = `prompts/${encodeURIComponent(reference.name.toWellFormed())}`;
    const answer = await this.#limit(() => this.#get(path, { ...which, resolve: "false" }));
    return answer.status === 404 ? null : this.#read(answer, Prompt, `the prompt "${reference.name}"`);
  }

  async #get(path: string, query: object): Promise<Answer> {
    const url = new URL(
      `api/public/v2/${path}?${new URLSearchParams({ ...query }).toString()}`,
      this.#connection.url,
    );
    for (let attempt = 1; ; attempt++) {
      const answer = await this.#send(url);
      if (!(answer instanceof Error) && answer.status !== 429 && answer.status < 500) return answer;

      const reason = `${url.origin} ${describeFailure(answer)}`;
      const asked = answer instanceof Error ? null : retryAfterMs(answer.headers.get("retry-after"));
      const wait = asked ?? FIRST_WAIT_MS * 2 ** (attempt - 1);
      const seconds = Math.ceil(wait / 1000);
      if (wait > MAX_WAIT_MS)
        throw new Error(`${reason}, and asks for a wait of ${seconds} s. Try again then.`);
      if (attempt === MAX_ATTEMPTS)
        throw new Error(`${reason}, ${MAX_ATTEMPTS} times in a row. Try again later.`);
      this.#onWait(reason, seconds);
      await sleep(wait);
    }
  }

  async #send(url: URL): Promise<Answer | Error> {
    const { publicKey, secretKey } = this.#connection;
    try {
      const response = await fetch(url, {
        headers: { authorization: `Basic ${Buffer.from(`${publicKey}:${secretKey}`).toString("base64")}` },
        redirect: "manual",
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      return { status: response.status, headers: response.headers, text: await response.text() };
    } catch (error) {
      const { cause } = error as Error;
      return cause instanceof Error ? cause : (error as Error);
    }
  }

  /** A refusal's body is never shown, since a proxy may repeat the keys in it. */
  #read<Shape extends z.ZodType>({ status, text }: Answer, shape: Shape, subject: string): z.infer<Shape> {
    const { origin } = this.#connection.url;
    if (status === 401 || status === 403) {
      throw new Error(
        `${origin} refused the keys (${status}). Check LANGFUSE_PUBLIC_KEY and LANGFUSE_SECRET_KEY, and that the address is that of the project's region.`,
      );
    }
    try {
      if (status === 200) return shape.parse(JSON.parse(text));
    } catch {
      // Reported below.
    }
    throw new Error(
      `${origin} didn't give ${subject} as Langfuse does (status ${status}). Check that this is Langfuse's address, with no path such as /api after it.`,
    );
  }
}

function describeFailure(answer: Answer | Error): string {
  if (answer instanceof Error) return `can't be reached (${whyUnreachable(answer)})`;
  return answer.status === 429 ? "is limiting requests" : `failed with status ${answer.status}`;
}

/** The header holds seconds, or a date. */
function retryAfterMs(header: string | null): number | null {
  if (!header) return null;
  const wait = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? null : Math.max(wait, 0);
}
