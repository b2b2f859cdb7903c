import { z } from "zod";
import { toRegistration } from "./registration.ts";
import type { Agent, AgentOptions, NoFields } from "./types.ts";

// From the global registry, since a command and the module that it loads may each have a copy of this package.
const AGENT = Symbol.for("reins.agent");

/** Defines an agent in code. Nothing is sent until a client registers it. */
export function defineAgent<
  Settings extends z.ZodObject = NoFields,
  Deployment extends z.ZodObject = NoFields,
>(options: AgentOptions<Settings, Deployment>): Agent<NoInfer<Settings>, NoInfer<Deployment>> {
  const { key, settings = z.object({}) as Settings, deployment = z.object({}) as Deployment } = options;

  const clash = Object.keys(deployment.shape).find((name) => Object.hasOwn(settings.shape, name));
  if (clash !== undefined) {
    throw new TypeError(
      `Agent "${key}" has "${clash}" both in its settings and in its deployment fields. ` +
        "A worker gets them in one object, so rename one.",
    );
  }
  return Object.freeze({ [AGENT]: true, key, registration: toRegistration(options), settings, deployment });
}

/** Whether `defineAgent` made this value. */
export function isAgent(value: unknown): value is Agent {
  return typeof value === "object" && value !== null && AGENT in value;
}
