export { defineAgent } from "./define/define-agent.ts";
export type {
  Agent,
  AgentOptions,
  DeploymentOf,
  NoFields,
  Registration,
  SettingsOf,
} from "./define/types.ts";
export { ui } from "./define/ui.ts";
