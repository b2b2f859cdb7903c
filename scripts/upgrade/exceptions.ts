// All that may differ after the upgrade. Each `note` is a part of the changelog's line that tells users of it.
import { isDeepStrictEqual } from "node:util";
import type { Difference, Exception } from "./compare.ts";

function valueAt(value: unknown, path: string): unknown {
  return path.split("/").reduce((inner, key) => (inner as Record<string, unknown> | null)?.[key], value);
}

/** Of a question about one agent, what the previous release said was in its front matter. */
function frontMatterOf({ question }: Difference): Record<string, unknown> {
  const data = question.answer.data as { blueprint?: { frontMatter: Record<string, unknown> | null } } | null;
  return data?.blueprint?.frontMatter ?? {};
}

const hasField = (difference: Difference, names: string[]): boolean =>
  names.some((name) => name in frontMatterOf(difference));

/** `pinned`, the config of the old version, is never among these. */
const NEW_VERSION = /^data\/(blueprint\/versions?|current\/hash)$/;
const TOOLS = /^data\/(blueprint|current)\/(disallowedTools|tools)\b|^data\/blueprint\/problems\b/;

export const MISREADS: Exception[] = [
  {
    note: "Restrictions: `permission`, `permissions`, `readonly`",
    covers: (it) =>
      hasField(it, ["permission", "permissions", "readonly"]) &&
      (NEW_VERSION.test(it.path) || TOOLS.test(it.path)),
  },
  {
    note: "A `tools` map such as",
    covers: (it) =>
      Object.values(frontMatterOf(it).tools ?? {}).includes(false) &&
      (NEW_VERSION.test(it.path) || TOOLS.test(it.path)),
  },
  {
    note: "Parameters: `temperature`",
    covers: (it) =>
      hasField(it, ["temperature", "effort", "maxTurns", "max_turns"]) && NEW_VERSION.test(it.path),
  },
  {
    note: "The built-in `researcher` has a new version",
    covers: ({ question, path }) =>
      question.about === "researcher" &&
      /^data\/blueprint\/(versions?$|.*researchIntervalMs\/x-ui\/)/.test(path),
  },
];

export const IN_STORED_DATA: Exception[] = [
  {
    note: "every field between two versions of a blueprint",
    covers: ({ path, before, question }) => {
      const [, change] = /^(.*)\/differences\/\w+$/.exec(path) ?? [];
      return before === undefined && !!change && valueAt(question.answer, `${change}/kind`) === "BLUEPRINT";
    },
  },
  {
    note: "a setting that is an empty object",
    covers: ({ path, before, after }) =>
      before === undefined &&
      path.includes("/differences/values/") &&
      isDeepStrictEqual(valueAt(after, "after"), {}),
  },
  {
    note: "A profile can be deleted without `force`",
    covers: ({ path, before, after }) =>
      path === "data/revert/errors" &&
      isDeepStrictEqual(
        (before as { code: string }[]).filter(({ code }) => code !== "IN_USE"),
        after,
      ),
  },
];

/** As in every release, a restore goes on from a revision of 14 digits. */
export const AFTER_A_RESTORE: Exception[] = [
  {
    covers: ({ path, after }) =>
      /(effectiveConfig\/revision|configChange\/next)$/.test(path) && Number(after) > 1e13,
  },
];

/** With the new command, these examples of `history`, `resolve`, `register` and `push` succeed, and print other text. */
export const BROKEN_EXAMPLES = [
  {
    failure: /^docs\/(changing\.md:15|command\.md:(56|98|106)): The command doesn't print:/,
    note: "The text of `reins resolve`, `push`, `register`, `history` and `token list` has changed",
  },
];
