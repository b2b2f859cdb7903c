import { hash } from "node:crypto";
import type { LayerLoader } from "../../configs/layer-cache.ts";
import { contextFor, type Asker } from "../../graphql/context.ts";
import { executeEvent, formatResult } from "../answer.ts";
import type { Endpoint } from "../endpoint.ts";
import { InvalidOperation, type Operation } from "../operations.ts";
import type { Basis } from "./config-news.ts";

export interface Rendered {
  basis: Basis;
  /** The key that the request names its project by. */
  project: string;
  /** Of all that was selected but the revision. */
  digest: string;
  payload: Buffer;
}

/** Stands in for the revision, under whatever alias, while an answer is compared with the one before. */
const ANY_REVISION = Number.MAX_SAFE_INTEGER;

/** Executes a subscription to `effectiveConfig` once. Throws where there is no config to send. */
export async function renderConfig(
  { services, log }: Endpoint,
  asker: Asker,
  operation: Operation,
): Promise<Rendered> {
  let loaded: Pick<Rendered, "basis" | "project"> | undefined;
  const loadLayers: LayerLoader = async (scope, ...rest) => {
    const layers = await services.loadLayers(scope, ...rest);
    const { projectId, revision, sources, trial } = layers;
    const basis = { projectId, list: scope.list, revision, parts: sources.map(({ key }) => key) };
    loaded ??= { basis, project: scope.project ?? "" };
    const tried = trial && { ...trial, layers: { ...trial.layers, revision: ANY_REVISION } };
    return { ...layers, revision: ANY_REVISION, trial: tried };
  };
  const executed = await executeEvent(operation, Object.assign(contextFor(services, asker), { loadLayers }));
  if (!loaded || !executed.data) throw new InvalidOperation(executed.errors ?? []);

  const result = formatResult(executed, log);
  const text = JSON.stringify(result);
  const hasRevision = putRevision(executed.data, loaded.basis.revision);
  const payload = Buffer.from(hasRevision ? JSON.stringify(result) : text);
  return { ...loaded, digest: hash("sha256", text, "base64"), payload };
}

/**
 * Replaces the stand-in in a config and in its trial's two, and says whether there was one. The objects that GraphQL
 * builds have no prototype, which tells them from a user's JSON.
 */
function putRevision(fields: Record<string, unknown>, revision: number): boolean {
  let found = false;
  for (const [name, value] of Object.entries(fields)) {
    const isSelection = typeof value === "object" && value !== null && Object.getPrototypeOf(value) === null;
    if (value === ANY_REVISION) fields[name] = revision;
    if (value === ANY_REVISION || (isSelection && putRevision(value as Record<string, unknown>, revision)))
      found = true;
  }
  return found;
}
