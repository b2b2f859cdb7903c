import { LIMITS } from "../../core/limits.ts";
import type { Model, Price } from "../../core/model.ts";
import { namedModel } from "./named-model.ts";

export interface LiteLlm {
  url: string;
  key: string | null;
}

/** The proxy answered, with something other than models. The message quotes nothing that it sent. */
class BadAnswer extends Error {}

/**
 * `/model/info` knows each model's mode, but may refuse a key that `/v1/models` accepts. It may also list a
 * pattern such as `openai/*` as it is, where `/v1/models` lists the models that the pattern stands for.
 */
export async function fetchModels(proxy: LiteLlm, signal: AbortSignal): Promise<Model[]> {
  const deployed = await fetchList(proxy, "/model/info", signal, fromDeployment).catch((error: unknown) => {
    if (error instanceof BadAnswer) return null;
    throw error;
  });
  if (deployed && !deployed.some(isPattern)) return deployed;
  const listed = await fetchList(proxy, "/v1/models", signal, fromOpenAiModel).catch((error: unknown) => {
    if (deployed && error instanceof BadAnswer) return [];
    throw error;
  });
  const models = distinct([...(deployed ?? []), ...listed]).filter((model) => !isPattern(model));
  if (models.length === 0) throw new BadAnswer("it listed only patterns, and no models");
  return models;
}

function isPattern({ name }: Model): boolean {
  return name.includes("*");
}

/** Fit for a log. The messages of `fetch` aren't: they may quote the key or the URL's password. */
export function describeFetchFailure(error: unknown): string {
  if (error instanceof BadAnswer) return error.message;
  if (error instanceof Error && error.name === "TimeoutError") return "it didn't answer in time";
  return `the request failed (${text(field(field(error, "cause"), "code")) ?? "no error code"})`;
}

async function fetchList(
  { url, key }: LiteLlm,
  route: string,
  signal: AbortSignal,
  readEntry: (entry: unknown) => Model | null,
): Promise<Model[]> {
  // The address that OpenAI clients are given ends in /v1.
  const response = await fetch(url.replace(/(\/v1)?\/*$/, "") + route, {
    headers: key ? { authorization: `Bearer ${key}` } : {},
    redirect: "manual",
    signal,
  });
  const body = await response.text();
  if (!response.ok) throw new BadAnswer(`${route} answered with status ${response.status}`);

  const models = distinct(entriesOf(body).flatMap((entry) => readEntry(entry) ?? []));
  // A proxy that is still loading its configuration lists nothing.
  if (models.length === 0) throw new BadAnswer(`${route} listed no models`);
  return models;
}

function entriesOf(body: string): unknown[] {
  try {
    const data = field(JSON.parse(body), "data");
    return Array.isArray(data) ? data : [];
  } catch {
    return [];
  }
}

function fromDeployment(entry: unknown): Model | null {
  const info = field(entry, "model_info");
  const model = toModel(field(entry, "model_name"), field(info, "mode"));
  const provider = model?.provider ?? text(field(info, "litellm_provider"));
  return model && { ...model, provider, proxyPrice: priceIn(info) };
}

/** LiteLLM gives dollars for one token, and 0 for a model whose price it doesn't know. */
function priceIn(info: unknown): Price | null {
  function perMillion(name: string): number | null {
    const dollars = field(info, name);
    const isPrice = typeof dollars === "number" && dollars >= 0 && dollars * 1e6 <= LIMITS.dollars;
    return isPrice ? Number((dollars * 1e6).toPrecision(12)) : null;
  }
  const [input, output] = [perMillion("input_cost_per_token"), perMillion("output_cost_per_token")];
  if (input === null || output === null || input + output === 0) return null;
  return { input, cachedInput: perMillion("cache_read_input_token_cost") || null, output };
}

/** `owned_by` is no help: LiteLLM says "openai" for every model. */
function fromOpenAiModel(entry: unknown): Model | null {
  return toModel(field(entry, "id"), field(entry, "mode"));
}

function toModel(id: unknown, mode: unknown): Model | null {
  const name = text(id);
  return name === null ? null : namedModel(name, text(mode));
}

/** A name comes once for each of its deployments, and not all of them need know its mode or price. */
function distinct(models: Model[]): Model[] {
  const byName = new Map<string, Model>();
  for (const model of models) {
    const known = byName.get(model.name);
    const best = known && (known.mode || !model.mode) ? known : model;
    byName.set(model.name, { ...best, proxyPrice: known?.proxyPrice ?? model.proxyPrice });
  }
  return [...byName.values()];
}

function field(value: unknown, name: string): unknown {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>)[name] : undefined;
}

function text(value: unknown): string | null {
  return (typeof value === "string" && value.trim()) || null;
}
