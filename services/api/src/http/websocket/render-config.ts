import { hash } from "node:crypto";
import type { LayerLoader } from "../../configs/layer-cache.ts";
import { withRevision } from "../../configs/served.ts";
import { contextFor, type Asker } from "../../graphql/context.ts";
import { executeEvent, formatResult } from "../answer.ts";
import type { Endpoint } from "../endpoint.ts";
import { InvalidOperation, type Operation } from "../operations.ts";
import { ANY_REVISION, putRevision } from "./any-revision.ts";
import type { Basis } from "./config-news.ts";

export interface Rendered {
  basis: Basis;
  /** The key that the request names its project by. */
  project: string;
  /** Of all that was selected but the revision. */
  digest: string;
  payload: Buffer;
}

/** Executes a subscription to `effectiveConfig` once. Throws where there is no config to send. */
export async function renderConfig(
  { services, log }: Endpoint,
  asker: Asker,
  operation: Operation,
): Promise<Rendered> {
  let loaded: Pick<Rendered, "basis" | "project"> | undefined;
  const loadLayers: LayerLoader = async (scope, ...rest) => {
    const layers = await services.loadLayers(scope, ...rest);
    const { projectId, revision, sources } = layers;
    const basis = { projectId, list: scope.list, revision, parts: sources.map(({ key }) => key) };
    loaded ??= { basis, project: scope.project ?? "" };
    return withRevision(layers, ANY_REVISION);
  };
  const executed = await executeEvent(operation, Object.assign(contextFor(services, asker), { loadLayers }));
  if (!loaded || !executed.data) throw new InvalidOperation(executed.errors ?? []);

  const result = formatResult(executed, log);
  const text = JSON.stringify(result);
  const hasRevision = putRevision(executed.data, loaded.basis.revision);
  const payload = Buffer.from(hasRevision ? JSON.stringify(result) : text);
  return { ...loaded, digest: hash("sha256", text, "base64"), payload };
}
