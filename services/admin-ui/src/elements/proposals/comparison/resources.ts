import { ReinsError } from "../../../client/request.ts";
import { affectsScope, type Resource, type Scope } from "../../../client/resource.ts";
import { withScopeErrors } from "../../../client/scope-errors.ts";
import type { Proposal } from "../page/resources.ts";
import {
  ComparedConfigDocument,
  ScopeSuggestionsDocument,
  type BehaviourFragment as Config,
} from "./generated/comparison.ts";

export type ConfigRequest = Scope & { blueprint?: string };
export type Suggestion = { key: string; name: string | null };

/** Null on the side where what is asked for doesn't exist, as when the proposal adds or deletes it. */
export type Configs = Record<"before" | "after", Config | null>;

export function configsOf({ number, editedIn }: Proposal, request: ConfigRequest): Resource<Configs> {
  return {
    key: ["comparedConfigs", number, editedIn, request],
    async load(send) {
      const ask = async (proposal: number | null): Promise<Config | null> => {
        const answer = send(ComparedConfigDocument, { ...request, proposal });
        const { effectiveConfig } = await withScopeErrors(send, request, answer);
        if (!effectiveConfig) return null;
        // A task that is on trial has the proposal already, or another.
        const { trial, ...config } = effectiveConfig;
        return trial?.controlConfig ?? config;
      };
      const answers = await Promise.allSettled([ask(null), ask(number)]);
      const [before = null, after = null] = answers.map((answer) => {
        if (answer.status === "fulfilled") return answer.value;
        const isOneSided = answers.some(({ status }) => status === "fulfilled");
        if (isOneSided && ReinsError.from(answer.reason).code === "NOT_FOUND") return null;
        throw answer.reason;
      });
      return { before, after };
    },
    affectedBy: (change) => affectsScope(change, request),
  };
}

/** The lists and the tasks of a project that match what is typed for each. */
export function suggestionsIn(
  project: string,
  typed: { list: string; task: string },
): Resource<Record<"list" | "task", Suggestion[]>> {
  return {
    key: ["scopeSuggestions", project],
    page: typed,
    async load(send) {
      const found = (await send(ScopeSuggestionsDocument, { project, ...typed })).project;
      return { list: found?.lists.nodes ?? [], task: found?.tasks.nodes ?? [] };
    },
    affectedBy: () => false,
  };
}
