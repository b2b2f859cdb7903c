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
  const loadLayers: LayerLoader = async (scope, caller) => {
    const layers = await services.loadLayers(scope, caller);
    const { projectId, revision, sources } = layers;
    const basis = { projectId, list: scope.list, revision, parts: sources.map(({ key }) => key) };
    loaded ??= { basis, project: scope.project ?? "" };
    return { ...layers, revision: ANY_REVISION };
  };
  const executed = await executeEvent(operation, Object.assign(contextFor(services, asker), { loadLayers }));
  if (!loaded || !executed.data) throw new InvalidOperation(executed.errors ?? []);

  const result = formatResult(executed, log);
  const text = JSON.stringify(result);
  const fields = Object.values(executed.data)[0] as Record<string, unknown>;
  const revisions = Object.keys(fields).filter((name) => fields[name] === ANY_REVISION);
  for (const name of revisions) fields[name] = loaded.basis.revision;
  const payload = Buffer.from(revisions.length > 0 ? JSON.stringify(result) : text);
  return { ...loaded, digest: hash("sha256", text, "base64"), payload };
}
