import type { Config } from "../../cascade/layers.ts";
import { ReinsError } from "../../client/request.ts";
import { reaches, type Resource, type Scope, type Send } from "../../client/resource.ts";
import { inScope } from "../../ui/in-scope.ts";
import { ExplainedConfigDocument, RevisionAtDocument } from "./generated/effective-config.ts";

/** A revision or a time. Without one, now. */
export type Moment = number | Date | undefined;

/** Null for a text that is neither. */
export function momentOf(asOf: string): Moment | null {
  if (!asOf) return undefined;
  if (/^\d{1,15}$/.test(asOf)) return Number(asOf);
  // `Date` also makes something of "task 7".
  return /^\d{4}-\d\d-\d\d/.test(asOf) && !Number.isNaN(Date.parse(asOf)) ? new Date(asOf) : null;
}

export async function revisionAt(send: Send, moment: Moment): Promise<number | undefined> {
  return moment instanceof Date
    ? (await send(RevisionAtDocument, { at: moment.toISOString() })).revision
    : moment;
}

export function configOf(request: Scope, moment: Moment, locale: string): Resource<Config> {
  return {
    key: ["explainedConfig", request],
    page: [moment, locale],
    async load(send) {
      const answer = send(ExplainedConfigDocument, {
        ...request,
        asOf: await revisionAt(send, moment),
        locale,
      });
      const { effectiveConfig } = await (moment === undefined ? inScope(send, request, answer) : answer);
      if (!effectiveConfig) throw new ReinsError("NOT_FOUND", "This scope has no configuration.");
      return effectiveConfig;
    },
    affectedBy: (change) => reaches(change, request),
  };
}
