import type { Reins } from "@reins/testkit";
import { write } from "./shop.ts";

/** An agent defined in code, with settings of several kinds. */
export function registerSupport(reins: Reins, prompt = "You answer customers."): Promise<void> {
  return write(reins, "registerBlueprint", {
    key: "support",
    name: "Support",
    description: "Answers customers.",
    icon: "headset",
    prompt,
    makeCurrent: true,
    settingsSchema: {
      type: "object",
      properties: {
        temperature: {
          title: "Temperature",
          type: "number",
          minimum: 0,
          maximum: 1,
          default: 0.7,
          "x-ui": { widget: "slider", step: 0.1 },
        },
        greeting: { title: "Greeting", type: "string", pattern: "^[^!]*$" },
        apiKey: { title: "API key", type: "string", writeOnly: true },
        handover: {
          title: "Handover",
          type: "object",
          properties: { team: { title: "Team", type: "string" }, queue: { title: "Queue", type: "string" } },
        },
      },
    },
  });
}
