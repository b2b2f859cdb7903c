// The demo's made-up past. Support's second version fails often until a third mends it, and the checkout's
// stronger model costs more.
import type { Fields } from "./projects.ts";
import { supportAgent } from "./support-agent.ts";

export const DAY_MS = 86_400_000;
const TODAY = Math.floor(Date.now() / DAY_MS) * DAY_MS;

/** A UTC hour of an earlier day. */
const daysAgo = (days: number, hour: number): number => TODAY - days * DAY_MS + hour * 3_600_000;

export const SET_UP_AT = daysAgo(14, 9);
export const FIRST_RUN_AT = daysAgo(13, 0);
/** After the last of the edits. */
export const TRIAL_STARTS_AT = daysAgo(1, 16.5);

/** The tokens that edit, besides the admin token. The history shows what kind of bearer each is. */
export const authors = {
  ci: { name: "Deploy pipeline", role: "DEPLOYER" },
  worker: { name: "Task worker", role: "RUNNER" },
  ann: { name: "Ann Keller", person: "ann", role: "EDITOR", projects: ["help-desk"] },
  ben: { name: "Ben Okafor", person: "ben", role: "EDITOR" },
};

export type Author = keyof typeof authors;

export interface Edit {
  at: number;
  /** Without it, the admin token. */
  by?: Author;
  mutation: string;
  input: Fields;
}

const supportWith = (opening: string): Fields => ({
  ...supportAgent.registration,
  prompt: `${opening}\n\n{{> tone-of-voice}}\n\n{{> privacy}}`,
  makeCurrent: true,
});

export const firstSupportVersion = supportWith(
  "You answer support tickets. Use only what the help articles say.",
);

export const quotingEverything: Edit = {
  at: daysAgo(5, 10.4),
  by: "worker",
  mutation: "registerBlueprint",
  input: {
    ...supportWith("You answer support tickets. Quote in full every help article that you use."),
    note: "Quote the articles in full",
  },
};

export const linkingInstead: Edit = {
  at: daysAgo(3, 9.2),
  by: "worker",
  mutation: "registerBlueprint",
  input: {
    ...supportAgent.registration,
    makeCurrent: true,
    note: "Link to the articles, as quotes overran the limit",
  },
};

/** Oldest first. They also give the history something to compare and revert. */
export const edits: Edit[] = [
  {
    at: daysAgo(12, 9.1),
    mutation: "setAgentEnabled",
    input: { project: "help-desk", blueprint: "architect", enabled: false },
  },
  {
    at: daysAgo(12, 14.7),
    by: "ben",
    mutation: "saveSnippet",
    input: {
      project: "mobile",
      key: "tone-of-voice",
      text: "Sound cheerful, and keep it short enough for a phone.",
    },
  },
  {
    at: daysAgo(12, 16.3),
    by: "ann",
    mutation: "saveProfile",
    input: {
      project: "help-desk",
      blueprint: "support",
      key: "billing",
      instructions: "Never promise a refund before billing has approved it.",
      note: "Refunds need approval",
    },
  },
  {
    at: daysAgo(8, 8.6),
    by: "ben",
    mutation: "setListOverride",
    input: {
      project: "shop",
      list: "checkout",
      model: "opus",
      instructions: "Never touch migrations or payment keys.",
      note: "Payments need the strongest model",
    },
  },
  quotingEverything,
  linkingInstead,
  {
    at: daysAgo(1, 15.8),
    by: "ci",
    mutation: "saveSnippet",
    input: {
      key: "privacy",
      text: "Never write a customer's address, phone number or card number. Name people by their first name only.",
      note: "Phone numbers are personal too",
    },
  },
];

/** US dollars for a million tokens. These are made up too. */
export const prices = {
  opus: { input: 10, cachedInput: 1, output: 50 },
  sonnet: { input: 2, cachedInput: 0.2, output: 10 },
  "sonnet-3.7": { input: 2, cachedInput: 0.2, output: 10 },
  haiku: { input: 0.5, cachedInput: 0.05, output: 2.5 },
};
