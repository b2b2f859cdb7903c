import type { Agent } from "@reins/agent-defs";
import { deepFreeze } from "../configs/deep-freeze.ts";
import type { Reader, UnknownSettings } from "../configs/types.ts";
import { throwIfRefused, type Problem } from "../errors.ts";

/** Checks the deployment fields now, and returns what joins them to each configuration's values. */
export function typedSettings(agent: Agent, deployment: unknown = {}): Reader<UnknownSettings>["toSettings"] {
  const deploymentFields = parse(agent, "deployment", deployment);
  return (values, problems) => {
    throwIfRefused(
      problems.filter(({ severity, path }) => severity === "ERROR" && path?.startsWith("/values")),
    );
    // JSON Schema carries neither refinements nor transforms, so Zod has the last word.
    return Object.freeze({ ...deepFreeze(parse(agent, "settings", values)), ...deploymentFields });
  };
}

const PARTS = {
  settings: { code: "INVALID_VALUE", noun: "setting", root: "values" },
  deployment: { code: "INVALID_DEPLOYMENT", noun: "deployment field", root: "deployment" },
};

function parse(agent: Agent, part: keyof typeof PARTS, input: unknown): Record<string, unknown> {
  const { code, noun, root } = PARTS[part];
  const { data = {}, error } = agent[part].safeParse(input);
  const problems = error?.issues.map(({ path, message }): Problem => {
    const names = path.map(String);
    const subject = names.length > 0 ? `${noun} "${names.join(".")}"` : `${noun}s`;
    return {
      severity: "ERROR",
      code,
      message: `Check the ${subject} of agent "${agent.key}". ${message}`,
      path: [root, ...names].map((name) => `/${name.replaceAll("~", "~0").replaceAll("/", "~1")}`).join(""),
    };
  });
  throwIfRefused(problems ?? []);
  return data;
}
