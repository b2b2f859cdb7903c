import type { ExecutionResult } from "graphql";
import type { Asker, Context } from "../../graphql/context.ts";
import { executeEvent } from "../answer.ts";
import type { ConfigRead } from "../config-read.ts";
import type { Endpoint } from "../endpoint.ts";
import { InvalidOperation, type Operation } from "../operations.ts";
import type { ConfigAnswer } from "../shared-answers.ts";
import type { Basis } from "./config-news.ts";

export interface Rendered {
  basis: Basis;
  /** The key that the request names its project by. */
  project: string;
  /** Of all that was selected but the revision. */
  digest: string;
  payload: Buffer;
}

/** The next event of a subscription to `effectiveConfig`. Throws where there is no config to send. */
export async function renderConfig(
  { sharedAnswers }: Endpoint,
  asker: Asker,
  { operation, read }: { operation: Operation; read: ConfigRead | null },
): Promise<Rendered> {
  return renderedOf(await sharedAnswers.answer(asker, operation, executeToConfig, read));
}

async function executeToConfig(operation: Operation, context: Context): Promise<ExecutionResult> {
  const result = await executeEvent(operation, context);
  if (!result.data) throw new InvalidOperation(result.errors ?? []);
  return result;
}

export function renderedOf({ template, values, revision, sources, scope }: ConfigAnswer): Rendered {
  const parts = sources.map(({ key }) => key);
  return {
    basis: { projectId: scope?.projectId ?? null, list: scope?.list, revision, parts },
    project: scope?.project ?? "",
    digest: template.digest(values),
    payload: template.body(values, revision),
  };
}
