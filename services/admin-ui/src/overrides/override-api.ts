import type { Scope, Send } from "../client/resource.ts";
import { requireFound } from "../client/unknown-scope.ts";
import type { ImpactFieldsFragment } from "../impact/generated/impact.ts";
import {
  GlobalOverrideDocument,
  ListOverrideDocument,
  ProjectOverrideDocument,
  SetGlobalOverrideDocument,
  SetListOverrideDocument,
  SetProjectOverrideDocument,
  SetTaskOverrideDocument,
  TaskOverrideDocument,
  type LayerKind,
  type OverrideFieldsFragment,
  type OverrideResultFragment,
  type SetListOverrideInput,
} from "./generated/overrides.ts";

export type OverrideInput = Omit<SetListOverrideInput, "project" | "list">;

interface FoundOverride {
  override: OverrideFieldsFragment | null;
  running?: boolean;
}

/** The operations that differ between the four scopes. */
interface OverrideApi {
  layer: LayerKind;
  read(send: Send): Promise<FoundOverride>;
  write(
    send: Send,
    patch: OverrideInput,
  ): Promise<{ result: OverrideResultFragment & { impact?: ImpactFieldsFragment | null } }>;
}

export function overrideApi({ project, list, task }: Scope): OverrideApi {
  if (!project) {
    return {
      layer: "GLOBAL",
      read: async (send) => ({ override: (await send(GlobalOverrideDocument, {})).globalOverride }),
      write: (send, input) => send(SetGlobalOverrideDocument, { input, dryRun: !!input.dryRun }),
    };
  }

  const inProject = <Found>(answer: { project: Found | null }): Found =>
    requireFound(answer.project, "project", project);
  if (task) {
    return {
      layer: "TASK",
      read: async (send) =>
        inProject(await send(TaskOverrideDocument, { project, task })).task ?? { override: null },
      write: (send, patch) => send(SetTaskOverrideDocument, { input: { project, list, task, ...patch } }),
    };
  }
  if (list) {
    return {
      layer: "LIST",
      read: async (send) =>
        requireFound(inProject(await send(ListOverrideDocument, { project, list })).list, "list", list),
      write: (send, patch) =>
        send(SetListOverrideDocument, { input: { project, list, ...patch }, dryRun: !!patch.dryRun }),
    };
  }
  return {
    layer: "PROJECT",
    read: async (send) => inProject(await send(ProjectOverrideDocument, { project })),
    write: (send, patch) =>
      send(SetProjectOverrideDocument, { input: { project, ...patch }, dryRun: !!patch.dryRun }),
  };
}
