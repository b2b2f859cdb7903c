import { RUN_METRICS, scoreNameOf, USUAL_GUARDS } from "@reins/prompt/metrics";
import { quote } from "../../core/errors.ts";
import { badInput, checkKey, overLimit, type Patch } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Guard, Trial } from "../proposals/record.ts";

export interface GuardInput {
  metric: string;
  tolerance?: number | null;
}

/** A trial at 100% has no control. It keeps its guards for when it is lowered again. */
export function guardsInForce({ percent, guards }: Pick<Trial, "percent" | "guards">): Guard[] {
  return percent === 100 ? [] : guards;
}

/** Where none are sent, a trial under way keeps its own. */
export function readGuards(
  sent: Patch<GuardInput[]>,
  percent: number,
  kept: Guard[] = USUAL_GUARDS,
): Guard[] {
  if (percent === 100 && sent?.length)
    throw badInput(
      "/guards",
      "need a control to compare with, and at 100% there is none. Leave them out, or use 99%.",
    );
  if (percent === 100 || sent === undefined) return kept;
  if (sent === null) return USUAL_GUARDS;
  if (sent.length > LIMITS.guards) throw overLimit("/guards", `${LIMITS.guards} guards`);
  return sent.map(({ metric, tolerance }, index) => {
    const path = `/guards/${index}`;
    const score = scoreNameOf(metric);
    if (score !== null) checkKey(score, `${path}/metric`);
    else if (!RUN_METRICS.includes(metric))
      throw badInput(`${path}/metric`, `is ${quote(metric)}. Use ${RUN_METRICS.join(", ")} or score:<name>.`);
    if (sent.findIndex((other) => other.metric === metric) < index)
      throw badInput(`${path}/metric`, `repeats ${quote(metric)}. Give each metric one guard.`);
    if ((tolerance ?? 0) < 0 || tolerance === Infinity)
      throw badInput(`${path}/tolerance`, "must be a number from 0 up. 0.2 lets it be worse by a fifth.");
    return { metric, tolerance: tolerance ?? 0 };
  });
}
