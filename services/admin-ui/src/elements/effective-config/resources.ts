import { ClientError } from "../../client/request.ts";
import { affectsScope, type Resource, type Scope, type Send } from "../../client/resource.ts";
import { withScopeErrors } from "../../client/scope-errors.ts";
import {
  ExplainedConfigDocument,
  RevisionAtDocument,
  type ExplainedConfigQuery,
} from "./generated/effective-config.ts";

export type ExplainedConfig = NonNullable<ExplainedConfigQuery["effectiveConfig"]>;

/** A revision or a time. Without one, now. */
export type PointInTime = number | Date | undefined;

/** Null for a text that is neither. */
export function parseAsOf(asOf: string): PointInTime | null {
  if (!asOf) return undefined;
  if (/^\d{1,15}$/.test(asOf)) return Number(asOf);
  // `Date` also makes something of "task 7".
  return /^\d{4}-\d\d-\d\d/.test(asOf) && !Number.isNaN(Date.parse(asOf)) ? new Date(asOf) : null;
}

export async function revisionAt(send: Send, when: PointInTime): Promise<number | undefined> {
  return when instanceof Date ? (await send(RevisionAtDocument, { at: when.toISOString() })).revision : when;
}

export function configOf(
  request: Scope & { subject?: string },
  when: PointInTime,
  locale: string,
): Resource<ExplainedConfig> {
  return {
    key: ["explainedConfig", request],
    page: [when, locale],
    async load(send) {
      const answer = send(ExplainedConfigDocument, {
        ...request,
        asOf: await revisionAt(send, when),
        locale,
      });
      const { effectiveConfig } = await (when === undefined
        ? withScopeErrors(send, request, answer)
        : answer);
      if (!effectiveConfig) throw new ClientError("NOT_FOUND", "noConfig");
      return effectiveConfig;
    },
    affectedBy: (change) => affectsScope(change, request),
  };
}
