/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** The kinds of bearer. Unlike a name, nobody can choose theirs. */
export type ActorKind =
  /** The server's own admin token. */
  | 'ADMIN_TOKEN'
  /** The holder of a token with `person`, on the word of its maker. */
  | 'PERSON'
  /** One of the server's own jobs, such as `catalog` or `leases`. */
  | 'SERVER'
  /** A person who signed in through OpenID Connect. */
  | 'SIGNED_IN'
  /** Any other stored token. */
  | 'TOKEN';

/** How an agent reaches a server. */
export type AgentOrigin =
  /** With Reins itself. */
  | 'BUILT_IN'
  /** As a file in the server's own folders. */
  | 'CATALOG'
  /** As a file that was pushed. */
  | 'PUSH'
  /** In a worker's code. */
  | 'WORKER';

/** The input of `applyConfig`. */
export type ApplyConfigInput = {
  /** Agents to register first. With `proposal` or `propose`, they go into the proposal as pushed files. Otherwise it is only for a dry run, which previews a new agent together with its profiles. */
  blueprints?: Array<RegisterBlueprintInput> | null | undefined;
  /** As `exportConfig` gives it. */
  document: Record<string, unknown>;
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** Refuses with `CONFLICT` if anything that it would change has changed since this revision. */
  expectedRevision?: number | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** For a script's own edit. The document wins, and isn't remembered, so a later apply treats it as someone else's change. */
  oneOff?: boolean | null | undefined;
  /** Lets the document win over what others have changed since it was last applied. */
  overwrite?: boolean | null | undefined;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: number | null | undefined;
  /** Saves a proposal and writes into it, in one commit. A write that is refused or changes nothing makes none, and one that `replaceChanges` leaves empty is closed. */
  propose?: ProposeInput | null | undefined;
  /** Also removes the profiles, overrides, switches and model replacements that an earlier apply brought and the document lacks, from its projects and, if it has one, the global scope. With `overwrite`, all that it lacks. */
  prune?: boolean | null | undefined;
  /** With `proposal` or `propose`, makes this write all that the proposal holds, as for a branch's latest state. Where that changes nothing, approvals stand. */
  replaceChanges?: boolean | null | undefined;
};

/** Where a blueprint was defined. */
export type BlueprintSource =
  /** In a worker's code. */
  | 'CODE'
  /** In a markdown file. */
  | 'FILE';

/** What happened to a record. */
export type ChangeAction =
  /** It is new. */
  | 'CREATED'
  /** It is gone. */
  | 'DELETED'
  /** Some of its fields changed. */
  | 'UPDATED';

/** The kinds of record. Expect more in later releases. */
export type ChangeKind =
  /** A project's switch for one agent. */
  | 'AGENT_TOGGLE'
  /** A blueprint's version, or the state of its file or workers. */
  | 'BLUEPRINT'
  /** The erasing of a project or a subject. Shown only to ADMIN, and only when `kinds` asks for it. */
  | 'ERASURE'
  /** A list. */
  | 'LIST'
  /** What a model costs. Included only when `kinds` asks for it. */
  | 'MODEL_PRICE'
  /** A retired model, and the one that takes its place. */
  | 'MODEL_REPLACEMENT'
  /** An override. The change's keys say whose. */
  | 'OVERRIDE'
  /** A profile. */
  | 'PROFILE'
  /** A project. */
  | 'PROJECT'
  /** A proposal, with its reviews and the state of its trial. Included only when `kinds` asks for it, and in a webhook's usual kinds. */
  | 'PROPOSAL'
  /** The global review rule, or a project's. Included only when `kinds` asks for it. */
  | 'REVIEW_RULE'
  /** A run, or all that one `recordRuns` stored in a project. Included only when `kinds` asks for it. */
  | 'RUN'
  /** A snippet's global text, or a project's own. */
  | 'SNIPPET'
  /** A task. */
  | 'TASK'
  /** A token. Shown only to ADMIN, and only when `kinds` asks for it. */
  | 'TOKEN'
  /** A trial under way, in one project or in all. It shows a token that is limited to projects only the proposal's number. */
  | 'TRIAL'
  /** A webhook. Shown only to ADMIN, and only when `kinds` asks for it. */
  | 'WEBHOOK';

/** The input of `closeProposal`. */
export type CloseProposalInput = {
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The proposal's number. */
  proposal: number;
};

/** Which value a field in conflict keeps. */
export type ConflictSide =
  /** The live one. The field leaves the proposal. */
  | 'LIVE'
  /** The proposal's, which its release then writes over the live one. */
  | 'PROPOSED';

/** The input of `createToken`. */
export type CreateTokenInput = {
  /** How long it works. For good unless given. */
  expiresInSeconds?: number | null | undefined;
  /** Blueprints' prompts and front matter, and the instructions of global layers, read as null everywhere. With a limit to projects, so do the notes of global commits. Unless given, true for a PROVISIONER, and for a VIEWER or an EDITOR that is limited to projects. */
  hidePrompts?: boolean | null | undefined;
  /** Leaves the replaced token working until it is revoked. */
  keepReplaced?: boolean | null | undefined;
  /** Who holds it. The history shows this as the actor. */
  name: string;
  /** The host's own id of the person who holds it. Tokens that one maker made for the same person are one `Actor`. */
  person?: string | null | undefined;
  /** Limits it to these projects, which must exist. To it no others do, and it writes nothing global. For a PROVISIONER: the projects that it acts on besides those that it makes. */
  projects?: Array<string> | null | undefined;
  /** The `id` of a token of the same role that this one takes over from, and which is revoked. The new one is the same `Actor`, has its `projects` and `hidePrompts` unless given, and keeps a PROVISIONER's projects and tokens. */
  replaces?: string | null | undefined;
  /** What it may do. */
  role: Role;
};

/** The input of `deleteSnippet`. */
export type DeleteSnippetInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** Deletes it although texts include it, and the projects' own texts with it. The includes stay as written. Otherwise `IN_USE`. */
  force?: boolean | null | undefined;
  /** The snippet's key. */
  key: string;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** For a project's own text, its key. Omit it for the global text. */
  project?: string | null | undefined;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: number | null | undefined;
};

/** The input of `deleteWebhook`. */
export type DeleteWebhookInput = {
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** The webhook's key. */
  key: string;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
};

/** One side of a difference. */
export type DifferenceSide =
  /** The new value. */
  | 'AFTER'
  /** The earlier value. */
  | 'BEFORE';

/** The input of `eraseProject`. */
export type EraseProjectInput = {
  /** The key again. */
  confirm: string;
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** The project's key. */
  key: string;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
};

/** The input of `eraseSubject`. */
export type EraseSubjectInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** Only in the projects that have had this key. Without it, in all. */
  project?: string | null | undefined;
  /** Exactly as the runs have it. */
  subject: string;
};

/** What an erasure took. */
export type ErasureKind =
  /** A project, with all that was ever in it. */
  | 'PROJECT'
  /** One person's runs. */
  | 'SUBJECT';

/** An event that starts or ends an agent's work. Reins shows it, and never sends it. */
export type EventSpecInput = {
  /** What it means. */
  description?: string | null | undefined;
  /** What steps call it. */
  name: string;
  /** The JSON Schema of what it carries. */
  schema?: Record<string, unknown> | null | undefined;
};

/** A guard to set. */
export type GuardInput = {
  /** `failureRate`, `durationMs`, `cost`, `tokens` or `score:<name>`. */
  metric: string;
  /** 0.2 lets the metric be worse by a fifth of the control's mean. 0 unless given. */
  tolerance?: number | null | undefined;
};

/** The layers of the cascade, from the furthest to the nearest. The nearest that sets a field wins. */
export type LayerKind =
  /** The agent's own definition. */
  | 'BLUEPRINT'
  /** The global override. */
  | 'GLOBAL'
  /** A global profile of the agent. */
  | 'GLOBAL_PROFILE'
  /** The list's override. */
  | 'LIST'
  /** A retired model giving way to its replacement. Its key is the retired model. */
  | 'MODEL_REPLACEMENT'
  /** The project's override. */
  | 'PROJECT'
  /** The project's profile of the agent. */
  | 'PROJECT_PROFILE'
  /** The request's own `blueprint` and `profile`. */
  | 'REQUEST'
  /** The defaults in the agent's settings schema. */
  | 'SCHEMA_DEFAULT'
  /** The task's override. */
  | 'TASK';

/** A turn that comes after the system prompt. */
export type MessageInput = {
  /** Its text, which may hold includes and placeholders. */
  content: string;
  /** Whose turn it is. */
  role: MessageRole;
};

/** Whose turn a message is. */
export type MessageRole =
  /** The model's. */
  | 'ASSISTANT'
  /** The person's, or the program's that calls the model. */
  | 'USER';

/** What is known of the trial arm, against the control. */
export type MetricVerdict =
  /** The whole interval is on the better side. */
  | 'BETTER'
  /** It may be better or worse. That doesn't mean that it is no worse. */
  | 'UNCLEAR'
  /** The whole interval is on the worse side. */
  | 'WORSE';

/** Why a metric has no bounds, so that its guard can't act. */
export type NoBoundsReason =
  /** At 100%, nobody is left to compare with. */
  | 'NO_CONTROL'
  /** No run so far carries it, as with a cost or a score that workers don't report. */
  | 'NO_VALUES'
  /** Every unit so far has the same value, as when none has failed yet. */
  | 'NO_VARIATION'
  /** An arm has fewer than 30 units with it. */
  | 'TOO_FEW_UNITS';

/** What can be done with a proposal. */
export type ProposalAction =
  /** Review it with `APPROVE`. */
  | 'APPROVE'
  /** `closeProposal`. */
  | 'CLOSE'
  /** Review it with `COMMENT`. */
  | 'COMMENT'
  /** Write into it. */
  | 'EDIT'
  /** `releaseProposal` with `force`. */
  | 'FORCE'
  /** `releaseProposal`. */
  | 'RELEASE'
  /** Review it with `REQUEST_CHANGES`. */
  | 'REQUEST_CHANGES'
  /** `stopTrial`. */
  | 'STOP'
  /** `setTrial`. */
  | 'TRY';

/** Where a proposal stands. */
export type ProposalStatus =
  /** It was given up. */
  | 'CLOSED'
  /** Some requests get it. Its changes can't be edited meanwhile. */
  | 'ON_TRIAL'
  /** It can be edited, and changes no answer. */
  | 'OPEN'
  /** Its changes have been made. */
  | 'RELEASED';

/** A proposal to write into. Its fields are those of `saveProposal`. */
export type ProposeInput = {
  /** More about it, as plain text. */
  description?: string | null | undefined;
  /** Finds the proposal with this key that hasn't ended, or names a new one. */
  key?: string | null | undefined;
  /** Keeps a new proposal to this project's records. */
  project?: string | null | undefined;
  /** What it is for, in a few words. A new one needs it. */
  title?: string | null | undefined;
};

/** The input of `registerBlueprint`. */
export type RegisterBlueprintInput = {
  /** development, analysis, creative, education or business. Another word becomes a tag. */
  category?: string | null | undefined;
  /** A CSS colour name, or `#rrggbb`. */
  color?: string | null | undefined;
  /** What it is for. */
  description?: string | null | undefined;
  /** The tools it may never use. */
  disallowedTools?: Array<string> | null | undefined;
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** With false, each project has to switch it on. */
  enabledByDefault?: boolean | null | undefined;
  /** The models to try in turn when `model` fails. Null inherits, and an empty list means none. */
  fallbackModels?: Array<string> | null | undefined;
  /** That file's front matter. */
  frontMatter?: Record<string, unknown> | null | undefined;
  /** A Lucide name. `bot` unless given. */
  icon?: string | null | undefined;
  /** What arguments will call it by. `KEY_TAKEN` if a file has it. */
  key: string;
  /** Puts this version ahead of all that were registered so far, for as long as it is alive. */
  makeCurrent?: boolean | null | undefined;
  /** Turns that come after the system prompt, such as worked examples. */
  messages?: Array<MessageInput> | null | undefined;
  /** Its own model. Without one, it inherits. */
  model?: string | null | undefined;
  /** For people. */
  name: string;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** A JSON Schema for the model's answer. */
  outputSchema?: Record<string, unknown> | null | undefined;
  /** What the model is called with: `temperature`, `topP`, `topK`, `maxOutputTokens`, `stopSequences`, `seed`, `presencePenalty`, `frequencyPenalty`, `reasoningEffort`, `maxTurns`, and any other option under `providerOptions.<provider>`. One that is null drops the inherited value. */
  parameters?: Record<string, unknown> | null | undefined;
  /** For an agent file sent from elsewhere. It is current at once, and needs no heartbeat. That takes DEPLOYER, and without it RUNNER. */
  path?: string | null | undefined;
  /** Its system prompt. */
  prompt?: string | null | undefined;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: number | null | undefined;
  /** A JSON Schema for an object: 2020-12, or draft-07 where `$schema` says so. */
  settingsSchema?: Record<string, unknown> | null | undefined;
  /** The events that start it. */
  startEvents?: Array<EventSpecInput> | null | undefined;
  /** Its workflow. */
  steps?: Array<WorkflowStepInput> | null | undefined;
  /** The events that it ends with. */
  stopEvents?: Array<EventSpecInput> | null | undefined;
  /** Words to find it by. */
  tags?: Array<string> | null | undefined;
  /** The tools it may use. Null means no restriction, and an empty list no tools. */
  tools?: Array<string> | null | undefined;
  /** Its name and description in other languages. */
  translations?: Array<TranslationInput> | null | undefined;
  /** The placeholders that a caller must fill. */
  variables?: Array<string> | null | undefined;
};

/** The input of `releaseProposal`. */
export type ReleaseProposalInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** The proposal's revision, as you saw it. Refuses with `CONFLICT` if its changes have been edited since. */
  expectedRevision?: number | null | undefined;
  /** Releases it without its approvals. That takes ADMIN and a note, shows in the history, and never overrules a conflict. */
  force?: boolean | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The proposal's number. */
  proposal: number;
};

/** The input of `revert`. */
export type RevertInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** Reverts although the same fields have changed again since. Otherwise `CONFLICT`, for each of them. */
  force?: boolean | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: number | null | undefined;
  /** The commit to undo. */
  revision: number;
};

/** The input of `reviewProposal`. */
export type ReviewProposalInput = {
  /** In your own words. `COMMENT` needs it. */
  comment?: string | null | undefined;
  /** The proposal's revision, as you saw it. Refuses with `CONFLICT` if its changes have been edited since. `APPROVE` needs it. */
  expectedRevision?: number | null | undefined;
  /** The proposal's number. */
  proposal: number;
  /** What you decide. */
  verdict: ReviewVerdict;
};

/** What a reviewer says. */
export type ReviewVerdict =
  /** It may be tried and released, with the changes as they stand. */
  | 'APPROVE'
  /** Neither. */
  | 'COMMENT'
  /** It may not, until this reviewer approves or the changes are edited. */
  | 'REQUEST_CHANGES';

/** What a token may do. */
export type Role =
  /** Everything, in every project. */
  | 'ADMIN'
  /** For CI. What an EDITOR may, and pushes and deletes agent files, and creates and renames projects. */
  | 'DEPLOYER'
  /** Reads, without secrets. Writes profiles, overrides, switches, lists and tasks. */
  | 'EDITOR'
  /** For a portal's backend. Creates, renames and deletes its own projects, and makes and revokes VIEWER and EDITOR tokens for them. Reads nothing else. */
  | 'PROVISIONER'
  /** Reads, with secrets. Starts, renews and finishes runs, and registers code agents. */
  | 'RUNNER'
  /** Reads, without secrets. */
  | 'VIEWER';

/** What `runStats` tells runs apart by. */
export type RunGrouping =
  /** The agent. */
  | 'BLUEPRINT'
  /** The day on which it started, in UTC. */
  | 'DAY'
  /** The hour in which it started. */
  | 'HOUR'
  /** The model of the run's configuration. */
  | 'MODEL'
  /** The key of the nearest profile. */
  | 'PROFILE'
  /** The project's key. */
  | 'PROJECT'
  /** The blueprint's version. */
  | 'VERSION';

/** Which groups come first. */
export type RunStatsOrder =
  /** Those that cost the most. */
  | 'COST'
  /** Those with the most failures. */
  | 'FAILED'
  /** Those with the most runs. */
  | 'RUNS';

/** Where a run stands. */
export type RunStatus =
  /** It was stopped, or its project, list or task was deleted. */
  | 'CANCELLED'
  /** Its lease ran out. It no longer holds its task and can't be renewed, but can still be finished. */
  | 'EXPIRED'
  /** It ended in an error. */
  | 'FAILED'
  /** It is under way, and holds its task. */
  | 'RUNNING'
  /** It did its work. */
  | 'SUCCEEDED';

/** The input of `saveProposal`. */
export type SaveProposalInput = {
  /** More about it, as plain text. */
  description?: string | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** Your own name for it, such as a branch's. Where a proposal of the same project has this key and hasn't ended, that one is saved, and no new one made. */
  key?: string | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** Keeps a new proposal to this project's records. A limited token must name one. */
  project?: string | null | undefined;
  /** The proposal's number. Without it, a new one is made. */
  proposal?: number | null | undefined;
  /** What it is for, in a few words. A new one needs it. */
  title?: string | null | undefined;
};

/** The input of `saveSnippet`. */
export type SaveSnippetInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** Letters, digits and `.`, `_`, `-` or `/`, starting with a letter or a digit. */
  key: string;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** Lets each project have its own text. While it is false, those texts are kept and not used. */
  overridable?: boolean | null | undefined;
  /** For a project's own text, its key. Omit it for the global text. */
  project?: string | null | undefined;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: number | null | undefined;
  /** It may be empty. For a project, null goes back to the global text. */
  text?: string | null | undefined;
};

/** The input of `saveWebhook`. */
export type SaveWebhookInput = {
  /** Goes on from this revision, to skip commits or get them again. A new webhook starts at the newest. */
  after?: number | null | undefined;
  /** True unless given. Switched on again, it goes on from where it was. */
  enabled?: boolean | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** `STANDARD` unless given. */
  format?: WebhookFormat | null | undefined;
  /** Your own name for it. */
  key: string;
  /** The kinds of record that it is told of. Null means those that `history` shows unasked, and `PROPOSAL`. */
  kinds?: Array<ChangeKind> | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** Limits it to what a VIEWER of this project sees. Null means all. */
  project?: string | null | undefined;
  /** Makes a new signing secret. The old one signs too for 24 hours. */
  rotateSecret?: boolean | null | undefined;
  /** Where to send, by http or https. It is stored encrypted, and never shown again. */
  url?: string | null | undefined;
};

/** The input of `setReviewRule`. */
export type SetReviewRuleInput = {
  /** From 1 to 5. 0 removes the rule. */
  approvals: number;
  /** Makes the global rule cover every project too. */
  includeProjects?: boolean | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The project's key. Omit it for the global rule. */
  project?: string | null | undefined;
};

/** The input of `setTrial`. */
export type SetTrialInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** Below 100%, the failure rate unless given, or those that the trial under way has. An empty list sets none. At 100% there can be none. */
  guards?: Array<GuardInput> | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** Of the units, from 0.01 to 100. Raising it keeps all who were in. */
  percent: number;
  /** Where to serve it. Null for all, as a new trial has unless given. */
  projects?: Array<string> | null | undefined;
  /** The proposal's number. */
  proposal: number;
};

/** The input of `settleConflict`. */
export type SettleConflictInput = {
  /** The proposal's revision, as you saw it. Refuses with `CONFLICT` if its changes have been edited since. */
  expectedRevision?: number | null | undefined;
  /** Which value. */
  keep: ConflictSide;
  /** The change's `key`. */
  key: string;
  /** The change's `kind`. */
  kind: ChangeKind;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The conflict's `path`. */
  path: string;
  /** The proposal's number. */
  proposal: number;
};

/** How bad a problem is. */
export type Severity =
  /** The write was refused, or the file didn't load. */
  | 'ERROR'
  /** It worked, and deserves a look. */
  | 'WARNING';

/** The input of `stopTrial`. */
export type StopTrialInput = {
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The proposal's number. */
  proposal: number;
};

/** A name and a description in one language. */
export type TranslationInput = {
  /** The description in that language. */
  description?: string | null | undefined;
  /** A language tag, such as `de` or `fr-CH`. */
  locale: string;
  /** The name in that language. */
  name?: string | null | undefined;
};

/** Which of a trial's two configurations a unit gets. */
export type TrialArm =
  /** The live one. */
  | 'CONTROL'
  /** The one with the proposal laid over. */
  | 'TRIAL';

/** Why a trial ended. */
export type TrialEnd =
  /** A commit wrote or locked a field that it holds, or deleted what it refers to. */
  | 'CONFLICT'
  /** A metric was worse than its guard allows. */
  | 'GUARD'
  /** Its proposal was released. */
  | 'RELEASED'
  /** Someone stopped it, or closed its proposal. */
  | 'STOPPED';

/** What a webhook is sent. */
export type WebhookFormat =
  /** One line with a link to the console, for a Slack incoming webhook. */
  | 'SLACK'
  /** JSON that names the commit, signed as the Standard Webhooks specification says. */
  | 'STANDARD';

/** The input of `withdrawChange`. */
export type WithdrawChangeInput = {
  /** The proposal's revision, as you saw it. Refuses with `CONFLICT` if its changes have been edited since. */
  expectedRevision?: number | null | undefined;
  /** The change's `key`. */
  key: string;
  /** The change's `kind`. */
  kind: ChangeKind;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The proposal's number. */
  proposal: number;
};

/** One step of an agent's workflow. Steps are joined by the events that they emit and accept. */
export type WorkflowStepInput = {
  /** The events that set it off. */
  accepts: Array<string>;
  /** What it does. */
  description?: string | null | undefined;
  /** The events that it can send on. */
  emits: Array<string>;
  /** Unique among the agent's steps. */
  name: string;
};

export type DefinitionFragment = { version: string, versionNumber: number, name: string, description: string, icon: string, color: string | null, category: string, tags: Array<string>, prompt: string | null, model: string | null, fallbackModels: Array<string> | null, parameters: Record<string, unknown>, outputSchema: Record<string, unknown> | null, tools: Array<string> | null, disallowedTools: Array<string>, variables: Array<string>, settingsSchema: Record<string, unknown> | null, enabledByDefault: boolean, path: string | null, removed: boolean, messages: Array<{ role: MessageRole, content: string | null }> };

export type CurrentBlueprintQueryVariables = Exact<{
  key: string;
}>;


export type CurrentBlueprintQuery = { blueprint: { version: string, versionNumber: number, name: string, description: string, icon: string, color: string | null, category: string, tags: Array<string>, prompt: string | null, model: string | null, fallbackModels: Array<string> | null, parameters: Record<string, unknown>, outputSchema: Record<string, unknown> | null, tools: Array<string> | null, disallowedTools: Array<string>, variables: Array<string>, settingsSchema: Record<string, unknown> | null, enabledByDefault: boolean, path: string | null, removed: boolean, messages: Array<{ role: MessageRole, content: string | null }> } | null };

export type RegisterMutationVariables = Exact<{
  input: RegisterBlueprintInput;
}>;


export type RegisterMutation = { registerBlueprint: { blueprint: { version: string, versionNumber: number, name: string, description: string, icon: string, color: string | null, category: string, tags: Array<string>, prompt: string | null, model: string | null, fallbackModels: Array<string> | null, parameters: Record<string, unknown>, outputSchema: Record<string, unknown> | null, tools: Array<string> | null, disallowedTools: Array<string>, variables: Array<string>, settingsSchema: Record<string, unknown> | null, enabledByDefault: boolean, path: string | null, removed: boolean, messages: Array<{ role: MessageRole, content: string | null }> } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type DryRunRegisterMutationVariables = Exact<{
  input: RegisterBlueprintInput;
}>;


export type DryRunRegisterMutation = { registerBlueprint: { impact: { changed: number, changedAgents: number, changedTasks: number, shieldedTasks: number } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type BlueprintVersionsQueryVariables = Exact<{
  key: string;
}>;


export type BlueprintVersionsQuery = { blueprint: { version: string, source: BlueprintSource, versions: Array<{ number: number, version: string, createdAt: string }> } | null };

export type NewestRevisionQueryVariables = Exact<{ [key: string]: never; }>;


export type NewestRevisionQuery = { revision: number };

export type ExportConfigQueryVariables = Exact<{
  project?: string | null | undefined;
  withoutTasks?: boolean | null | undefined;
}>;


export type ExportConfigQuery = { exportConfig: Record<string, unknown> };

export type ApplyConfigMutationVariables = Exact<{
  input: ApplyConfigInput;
}>;


export type ApplyConfigMutation = { applyConfig: { revision: number | null, changeCount: number, changes: Array<{ kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, proposal: number | null, model: string | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> }>, impact: { changedAgents: number, changedTasks: number, shieldedTasks: number } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type CountPrunedMutationVariables = Exact<{
  input: ApplyConfigInput;
}>;


export type CountPrunedMutation = { applyConfig: { changeCount: number } };

export type EraseResultFragment = { revision: number | null, runs: number | null, changes: number | null, done: boolean | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> };

export type EraseProjectMutationVariables = Exact<{
  input: EraseProjectInput;
}>;


export type EraseProjectMutation = { eraseProject: { revision: number | null, runs: number | null, changes: number | null, done: boolean | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type EraseSubjectMutationVariables = Exact<{
  input: EraseSubjectInput;
}>;


export type EraseSubjectMutation = { eraseSubject: { revision: number | null, runs: number | null, changes: number | null, done: boolean | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type ErasuresQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type ErasuresQuery = { erasures: { nodes: Array<{ revision: number, kind: ErasureKind, projectKey: string | null, runs: number, changes: number, erasedBy: string, erasedAt: string, done: boolean }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type CommitFragment = { revision: number, at: string, actor: string, actorId: string | null, actorKind: ActorKind | null, note: string | null, proposal: number | null, forced: boolean, changes: { totalCount: number, nodes: Array<{ kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, proposal: number | null, model: string | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> }> } };

export type HistoryQueryVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  task?: string | null | undefined;
  blueprint?: string | null | undefined;
  profile?: string | null | undefined;
  snippet?: string | null | undefined;
  kinds?: Array<ChangeKind> | ChangeKind | null | undefined;
  configOnly?: boolean | null | undefined;
  includeInherited?: boolean | null | undefined;
  search?: string | null | undefined;
  actor?: string | null | undefined;
  actorId?: string | null | undefined;
  since?: string | null | undefined;
  until?: string | null | undefined;
  first: number;
  after?: string | null | undefined;
  changes: number;
}>;


export type HistoryQuery = { history: { nodes: Array<{ revision: number, at: string, actor: string, actorId: string | null, actorKind: ActorKind | null, note: string | null, proposal: number | null, forced: boolean, changes: { totalCount: number, nodes: Array<{ kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, proposal: number | null, model: string | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type OneCommitQueryVariables = Exact<{
  revision: number;
  changes: number;
}>;


export type OneCommitQuery = { commit: { revision: number, at: string, actor: string, actorId: string | null, actorKind: ActorKind | null, note: string | null, proposal: number | null, forced: boolean, changes: { totalCount: number, nodes: Array<{ kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, proposal: number | null, model: string | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> }> } } | null };

export type SignOutMutationVariables = Exact<{
  everywhere?: boolean | null | undefined;
}>;


export type SignOutMutation = { signOut: { revoked: number, errors: Array<{ message: string }> } };

export type AgentInForceFragment = { agent: { blueprintVersion: string, profileKey: string | null } | null };

export type EffectiveAgentQueryVariables = Exact<{
  project?: string | null | undefined;
  blueprint: string;
  profile?: string | null | undefined;
  atLeast: number;
}>;


export type EffectiveAgentQuery = { effectiveConfig: { trial: { controlConfig: { agent: { blueprintVersion: string, profileKey: string | null } | null } } | null, agent: { blueprintVersion: string, profileKey: string | null } | null } | null };

export type SiteFragment = { revision: number, databaseId: string, document: Record<string, unknown>, agents: Array<{ key: string, version: string, origin: AgentOrigin, removed: boolean }> };

export type PromotionTargetQueryVariables = Exact<{
  projects?: Array<string> | string | null | undefined;
}>;


export type PromotionTargetQuery = { promotion: { revision: number, databaseId: string, document: Record<string, unknown>, agents: Array<{ key: string, version: string, origin: AgentOrigin, removed: boolean }> } };

export type PromotionSourceQueryVariables = Exact<{
  projects?: Array<string> | string | null | undefined;
  except?: Array<string> | string | null | undefined;
}>;


export type PromotionSourceQuery = { promotion: { files: Array<Record<string, unknown>>, revision: number, databaseId: string, document: Record<string, unknown>, agents: Array<{ key: string, version: string, origin: AgentOrigin, removed: boolean }> } };

export type ListedProposalFragment = { approvalsNeeded: number, number: number, key: string | null, title: string, status: ProposalStatus, projectKey: string | null, revision: number, updatedAt: string, changes: { totalCount: number }, trial: { percent: number, end: TrialEnd | null, outdated: boolean } | null, authors: Array<{ id: string | null, name: string, kind: ActorKind | null }> };

export type ProposalsQueryVariables = Exact<{
  project?: string | null | undefined;
  key?: string | null | undefined;
  status?: Array<ProposalStatus> | ProposalStatus | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;


export type ProposalsQuery = { proposals: { nodes: Array<{ approvalsNeeded: number, number: number, key: string | null, title: string, status: ProposalStatus, projectKey: string | null, revision: number, updatedAt: string, changes: { totalCount: number }, trial: { percent: number, end: TrialEnd | null, outdated: boolean } | null, authors: Array<{ id: string | null, name: string, kind: ActorKind | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type SaveProposalMutationVariables = Exact<{
  input: SaveProposalInput;
}>;


export type SaveProposalMutation = { saveProposal: { revision: number | null, proposal: { number: number, key: string | null, title: string, status: ProposalStatus, projectKey: string | null, revision: number, updatedAt: string, authors: Array<{ id: string | null, name: string, kind: ActorKind | null }> } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type AgentPathsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type AgentPathsQuery = { blueprints: { nodes: Array<{ key: string, path: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type CompareAgentsMutationVariables = Exact<{
  input: ApplyConfigInput;
}>;


export type CompareAgentsMutation = { applyConfig: { changes: Array<{ blueprintKey: string | null }>, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type ReleaseProposalMutationVariables = Exact<{
  input: ReleaseProposalInput;
}>;


export type ReleaseProposalMutation = { releaseProposal: { revision: number | null, impact: { changedProjects: number, changedTasks: number, shieldedTasks: number } | null, proposal: { number: number, key: string | null, title: string, status: ProposalStatus, projectKey: string | null, revision: number, updatedAt: string, authors: Array<{ id: string | null, name: string, kind: ActorKind | null }> } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type ResolveQueryVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  task?: string | null | undefined;
  blueprint?: string | null | undefined;
  profile?: string | null | undefined;
  blueprintVersion?: string | null | undefined;
  subject?: string | null | undefined;
  proposal?: number | null | undefined;
  variables?: Record<string, unknown> | null | undefined;
}>;


export type ResolveQuery = { effectiveConfig: { hash: string, revision: number, enabled: boolean, model: string | null, fallbackModels: Array<string>, parameters: Record<string, unknown>, outputSchema: Record<string, unknown> | null, basePrompt: string | null, instructions: string | null, systemPrompt: string | null, tools: Array<string> | null, disallowedTools: Array<string>, permissionMode: string | null, needsHooks: boolean, values: Record<string, unknown>, workingDir: string | null, commitType: string | null, trial: { proposal: number, percent: number, arm: TrialArm | null } | null, agent: { blueprintKey: string, blueprintVersion: string, blueprintVersionNumber: number, profileKey: string | null, name: string, description: string } | null, messages: Array<{ role: MessageRole, content: string | null, segments: Array<{ text: string | null, snippetKey: string | null, isProjectText: boolean, proposal: number | null, setIn: { revision: number, actor: string, at: string } | null }> }>, promptParts: Array<{ text: string | null, proposal: number | null, segments: Array<{ text: string | null, snippetKey: string | null, isProjectText: boolean, proposal: number | null, setIn: { revision: number, actor: string, at: string } | null }>, setIn: { revision: number, actor: string, at: string } | null, layer: { kind: LayerKind, key: string | null } }>, problems: Array<{ severity: Severity, code: string, message: string, path: string | null }>, origins: Array<{ path: string, candidates: Array<{ value: unknown, proposal: number | null, used: boolean, locked: boolean, layer: { kind: LayerKind, key: string | null }, setIn: { revision: number, actor: string, at: string } | null }> }> } | null };

export type SegmentFragment = { text: string | null, snippetKey: string | null, isProjectText: boolean, proposal: number | null, setIn: { revision: number, actor: string, at: string } | null };

export type SetInFragment = { revision: number, actor: string, at: string };

export type RevertMutationVariables = Exact<{
  input: RevertInput;
}>;


export type RevertMutation = { revert: { revision: number | null, changeCount: number, changes: Array<{ kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, proposal: number | null, model: string | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> }>, impact: { changedAgents: number, changedTasks: number, shieldedTasks: number } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type ReviewProposalMutationVariables = Exact<{
  input: ReviewProposalInput;
}>;


export type ReviewProposalMutation = { reviewProposal: { revision: number | null, proposal: { approvalsNeeded: number, number: number, key: string | null, title: string, status: ProposalStatus, projectKey: string | null, revision: number, updatedAt: string, blockers: Array<{ severity: Severity, code: string, message: string, path: string | null }>, authors: Array<{ id: string | null, name: string, kind: ActorKind | null }> } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type ReviewRuleFragment = { projectKey: string | null, approvals: number, includeProjects: boolean };

export type ReviewRulesQueryVariables = Exact<{ [key: string]: never; }>;


export type ReviewRulesQuery = { reviewRules: Array<{ projectKey: string | null, approvals: number, includeProjects: boolean }> };

export type SetReviewRuleMutationVariables = Exact<{
  input: SetReviewRuleInput;
}>;


export type SetReviewRuleMutation = { setReviewRule: { revision: number | null, rule: { projectKey: string | null, approvals: number, includeProjects: boolean } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type RunFragment = { id: string, title: string | null, status: RunStatus, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, blueprintVersionNumber: number | null, model: string | null, subject: string | null, proposal: number | null, arm: TrialArm | null, traceId: string | null, idempotencyKey: string | null, startedBy: string, startedAt: string, finishedAt: string | null, durationMs: number | null, cost: number | null, usage: Array<{ model: string | null, inputTokens: number, cachedInputTokens: number, outputTokens: number, cost: number | null }>, error: { name: string | null, message: string } | null, scores: Array<{ name: string, value: number }> };

export type RunsQueryVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  task?: string | null | undefined;
  blueprint?: string | null | undefined;
  blueprintVersion?: string | null | undefined;
  model?: string | null | undefined;
  subject?: string | null | undefined;
  proposal?: number | null | undefined;
  arm?: TrialArm | null | undefined;
  status?: RunStatus | null | undefined;
  failed?: boolean | null | undefined;
  hash?: string | null | undefined;
  idempotencyKey?: string | null | undefined;
  since?: string | null | undefined;
  until?: string | null | undefined;
  first: number;
  after?: string | null | undefined;
}>;


export type RunsQuery = { runs: { nodes: Array<{ id: string, title: string | null, status: RunStatus, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, blueprintVersionNumber: number | null, model: string | null, subject: string | null, proposal: number | null, arm: TrialArm | null, traceId: string | null, idempotencyKey: string | null, startedBy: string, startedAt: string, finishedAt: string | null, durationMs: number | null, cost: number | null, usage: Array<{ model: string | null, inputTokens: number, cachedInputTokens: number, outputTokens: number, cost: number | null }>, error: { name: string | null, message: string } | null, scores: Array<{ name: string, value: number }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type OneRunQueryVariables = Exact<{
  id: string;
}>;


export type OneRunQuery = { run: { variables: Record<string, unknown> | null, metadata: Record<string, unknown> | null, id: string, title: string | null, status: RunStatus, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, blueprintVersionNumber: number | null, model: string | null, subject: string | null, proposal: number | null, arm: TrialArm | null, traceId: string | null, idempotencyKey: string | null, startedBy: string, startedAt: string, finishedAt: string | null, durationMs: number | null, cost: number | null, config: { hash: string, revision: number, agent: { profileKey: string | null } | null }, usage: Array<{ model: string | null, inputTokens: number, cachedInputTokens: number, outputTokens: number, cost: number | null }>, error: { name: string | null, message: string } | null, scores: Array<{ name: string, value: number }> } | null };

export type SettleConflictMutationVariables = Exact<{
  input: SettleConflictInput;
}>;


export type SettleConflictMutation = { settleConflict: { revision: number | null, proposal: { number: number, key: string | null, title: string, status: ProposalStatus, projectKey: string | null, revision: number, updatedAt: string, authors: Array<{ id: string | null, name: string, kind: ActorKind | null }> } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type ProjectsToSnapshotQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type ProjectsToSnapshotQuery = { projects: { nodes: Array<{ key: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type SnippetFragment = { key: string, text: string | null, overridable: boolean, usedByCount: number, updatedAt: string, revision: number, project: { key: string } | null };

export type PlaceFragment = { layer: LayerKind, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, path: string };

export type SnippetsQueryVariables = Exact<{
  project?: string | null | undefined;
  search?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type SnippetsQuery = { snippets: { nodes: Array<{ key: string, text: string | null, overridable: boolean, usedByCount: number, updatedAt: string, revision: number, project: { key: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type SnippetTextQueryVariables = Exact<{
  key: string;
  project?: string | null | undefined;
}>;


export type SnippetTextQuery = { snippet: { text: string | null, overridable: boolean } | null };

export type SnippetWithPlacesQueryVariables = Exact<{
  key: string;
  project?: string | null | undefined;
}>;


export type SnippetWithPlacesQuery = { snippet: { key: string, text: string | null, overridable: boolean, usedByCount: number, updatedAt: string, revision: number, usedBy: Array<{ layer: LayerKind, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, path: string }>, project: { key: string } | null } | null };

export type SaveSnippetMutationVariables = Exact<{
  input: SaveSnippetInput;
}>;


export type SaveSnippetMutation = { saveSnippet: { revision: number | null, impact: { changedAgents: number, changedTasks: number, shieldedTasks: number } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type DeleteSnippetMutationVariables = Exact<{
  input: DeleteSnippetInput;
}>;


export type DeleteSnippetMutation = { deleteSnippet: { deleted: boolean, revision: number | null, impact: { changedAgents: number, changedTasks: number, shieldedTasks: number } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type RunStatsQueryVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  blueprint?: string | null | undefined;
  blueprintVersion?: string | null | undefined;
  model?: string | null | undefined;
  since?: string | null | undefined;
  until?: string | null | undefined;
  groupBy?: Array<RunGrouping> | RunGrouping | null | undefined;
  orderBy?: RunStatsOrder | null | undefined;
  first?: number | null | undefined;
}>;


export type RunStatsQuery = { runStats: Array<{ period: string | null, projectKey: string | null, blueprintKey: string | null, blueprintVersion: string | null, blueprintVersionNumber: number | null, profileKey: string | null, model: string | null, runs: number, failed: number, cancelled: number, medianMs: number | null, p95Ms: number | null, inputTokens: number, outputTokens: number, cost: number | null, runsWithoutCost: number, scores: Array<{ name: string, count: number, mean: number }> }> };

export type TokenFragment = { id: string, name: string, person: string | null, role: Role, projects: Array<string> | null, hidePrompts: boolean, createdAt: string, expiresAt: string | null, revokedAt: string | null, actor: { id: string | null, kind: ActorKind | null } };

export type TokensQueryVariables = Exact<{
  person?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type TokensQuery = { tokens: { nodes: Array<{ id: string, name: string, person: string | null, role: Role, projects: Array<string> | null, hidePrompts: boolean, createdAt: string, expiresAt: string | null, revokedAt: string | null, actor: { id: string | null, kind: ActorKind | null } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type CreateTokenMutationVariables = Exact<{
  input: CreateTokenInput;
}>;


export type CreateTokenMutation = { createToken: { secret: string | null, token: { id: string, name: string, person: string | null, role: Role, projects: Array<string> | null, hidePrompts: boolean, createdAt: string, expiresAt: string | null, revokedAt: string | null, actor: { id: string | null, kind: ActorKind | null } } | null, errors: Array<{ message: string }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type RevokeTokenMutationVariables = Exact<{
  id: string;
}>;


export type RevokeTokenMutation = { revokeToken: { token: { name: string } | null, errors: Array<{ message: string }> } };

export type TrialResultFragment = { revision: number | null, proposal: { number: number, key: string | null, title: string, status: ProposalStatus, projectKey: string | null, revision: number, updatedAt: string, trial: { percent: number, projects: Array<string> | null, excludedProjects: Array<string>, since: string, endedAt: string | null, end: TrialEnd | null, reason: string | null, guards: Array<{ metric: string, tolerance: number }> } | null, authors: Array<{ id: string | null, name: string, kind: ActorKind | null }> } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> };

export type LastTrialQueryVariables = Exact<{
  number: number;
}>;


export type LastTrialQuery = { proposal: { revision: number, status: ProposalStatus, trial: { end: TrialEnd | null, reason: string | null, outdated: boolean } | null } | null };

export type SetTrialMutationVariables = Exact<{
  input: SetTrialInput;
}>;


export type SetTrialMutation = { setTrial: { revision: number | null, proposal: { number: number, key: string | null, title: string, status: ProposalStatus, projectKey: string | null, revision: number, updatedAt: string, trial: { percent: number, projects: Array<string> | null, excludedProjects: Array<string>, since: string, endedAt: string | null, end: TrialEnd | null, reason: string | null, guards: Array<{ metric: string, tolerance: number }> } | null, authors: Array<{ id: string | null, name: string, kind: ActorKind | null }> } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type StopTrialMutationVariables = Exact<{
  input: StopTrialInput;
}>;


export type StopTrialMutation = { stopTrial: { revision: number | null, proposal: { number: number, key: string | null, title: string, status: ProposalStatus, projectKey: string | null, revision: number, updatedAt: string, trial: { percent: number, projects: Array<string> | null, excludedProjects: Array<string>, since: string, endedAt: string | null, end: TrialEnd | null, reason: string | null, guards: Array<{ metric: string, tolerance: number }> } | null, authors: Array<{ id: string | null, name: string, kind: ActorKind | null }> } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type VersionDifferencesQueryVariables = Exact<{
  key: string;
  from: string;
  to: string;
}>;


export type VersionDifferencesQuery = { blueprint: { differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> } | null };

export type WebhookAttemptFragment = { revision: number, at: string, isTest: boolean, status: number | null, durationMs: number, error: string | null };

export type WebhookFragment = { key: string, origin: string, format: WebhookFormat, projectKey: string | null, projectIsGone: boolean, kinds: Array<ChangeKind> | null, enabled: boolean, offReason: string | null, deliveredUpTo: number, failingSince: string | null, nextAttemptAt: string | null };

export type WebhooksQueryVariables = Exact<{ [key: string]: never; }>;


export type WebhooksQuery = { revision: number, webhooks: Array<{ key: string, origin: string, format: WebhookFormat, projectKey: string | null, projectIsGone: boolean, kinds: Array<ChangeKind> | null, enabled: boolean, offReason: string | null, deliveredUpTo: number, failingSince: string | null, nextAttemptAt: string | null }> };

export type WebhookAttemptsQueryVariables = Exact<{
  first: number;
}>;


export type WebhookAttemptsQuery = { webhooks: Array<{ key: string, attempts: Array<{ revision: number, at: string, isTest: boolean, status: number | null, durationMs: number, error: string | null }> }> };

export type SaveWebhookMutationVariables = Exact<{
  input: SaveWebhookInput;
}>;


export type SaveWebhookMutation = { saveWebhook: { secret: string | null, webhook: { key: string, origin: string, format: WebhookFormat, projectKey: string | null, projectIsGone: boolean, kinds: Array<ChangeKind> | null, enabled: boolean, offReason: string | null, deliveredUpTo: number, failingSince: string | null, nextAttemptAt: string | null } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type TestWebhookMutationVariables = Exact<{
  key: string;
}>;


export type TestWebhookMutation = { testWebhook: { attempt: { revision: number, at: string, isTest: boolean, status: number | null, durationMs: number, error: string | null } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type DeleteWebhookMutationVariables = Exact<{
  input: DeleteWebhookInput;
}>;


export type DeleteWebhookMutation = { deleteWebhook: { deleted: boolean, revision: number | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type WithdrawChangeMutationVariables = Exact<{
  input: WithdrawChangeInput;
}>;


export type WithdrawChangeMutation = { withdrawChange: { revision: number | null, proposal: { number: number, key: string | null, title: string, status: ProposalStatus, projectKey: string | null, revision: number, updatedAt: string, authors: Array<{ id: string | null, name: string, kind: ActorKind | null }> } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type ProblemFragment = { severity: Severity, code: string, message: string, path: string | null };

export type ChangeFragment = { kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, proposal: number | null, model: string | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> };

export type ImpactFragment = { changedAgents: number, changedTasks: number, shieldedTasks: number };

export type BulkResultFragment = { revision: number | null, changeCount: number, changes: Array<{ kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, proposal: number | null, model: string | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> }>, impact: { changedAgents: number, changedTasks: number, shieldedTasks: number } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> };

export type ReachFragment = { changedProjects: number, changedTasks: number, shieldedTasks: number };

export type ProposalHeadFragment = { number: number, key: string | null, title: string, status: ProposalStatus, projectKey: string | null, revision: number, updatedAt: string, authors: Array<{ id: string | null, name: string, kind: ActorKind | null }> };

export type ActorFragment = { id: string | null, name: string, kind: ActorKind | null };

export type ProposedChangeFragment = { key: string, kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, proposal: number | null, model: string | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> };

export type ChangePageFragment = { totalCount: number, nodes: Array<{ key: string, kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, proposal: number | null, model: string | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } };

export type ConflictFragment = { path: string, base: unknown, live: unknown, proposed: unknown, change: { key: string, kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, proposal: number | null, model: string | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> } };

export type TrialFragment = { percent: number, projects: Array<string> | null, excludedProjects: Array<string>, since: string, endedAt: string | null, end: TrialEnd | null, reason: string | null, guards: Array<{ metric: string, tolerance: number }> };

export type MetricFragment = { metric: string, higherIsBetter: boolean, control: number | null, trial: number | null, controlUnits: number, trialUnits: number, low: number | null, high: number | null, noBounds: NoBoundsReason | null, verdict: MetricVerdict, tolerance: number | null };

export type ProposalResultFragment = { revision: number | null, proposal: { number: number, key: string | null, title: string, status: ProposalStatus, projectKey: string | null, revision: number, updatedAt: string, authors: Array<{ id: string | null, name: string, kind: ActorKind | null }> } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> };

export type ProposalStatusQueryVariables = Exact<{
  number: number;
}>;


export type ProposalStatusQuery = { proposal: { description: string | null, createdAt: string, actions: Array<ProposalAction>, approvalsNeeded: number, number: number, key: string | null, title: string, status: ProposalStatus, projectKey: string | null, revision: number, updatedAt: string, releasedIn: { revision: number, forced: boolean } | null, approvalRefusal: { severity: Severity, code: string, message: string, path: string | null } | null, blockers: Array<{ severity: Severity, code: string, message: string, path: string | null }>, conflicts: Array<{ path: string, base: unknown, live: unknown, proposed: unknown, change: { key: string, kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, proposal: number | null, model: string | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> } }>, impact: { changedProjects: number, changedTasks: number, shieldedTasks: number } | null, reviews: Array<{ verdict: ReviewVerdict, comment: string | null, at: string, outdated: boolean, counts: boolean, author: { id: string | null, name: string, kind: ActorKind | null } }>, trial: { outdated: boolean, runsWithoutUnit: number, percent: number, projects: Array<string> | null, excludedProjects: Array<string>, since: string, endedAt: string | null, end: TrialEnd | null, reason: string | null, control: { runs: number }, trial: { runs: number }, metrics: Array<{ metric: string, higherIsBetter: boolean, control: number | null, trial: number | null, controlUnits: number, trialUnits: number, low: number | null, high: number | null, noBounds: NoBoundsReason | null, verdict: MetricVerdict, tolerance: number | null }>, guards: Array<{ metric: string, tolerance: number }> } | null, authors: Array<{ id: string | null, name: string, kind: ActorKind | null }> } | null };

export type ProposedChangesQueryVariables = Exact<{
  number: number;
  after?: string | null | undefined;
}>;


export type ProposedChangesQuery = { proposal: { changes: { totalCount: number, nodes: Array<{ key: string, kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, proposal: number | null, model: string | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type ProposalsWithKeyQueryVariables = Exact<{
  key: string;
  status?: Array<ProposalStatus> | ProposalStatus | null | undefined;
}>;


export type ProposalsWithKeyQuery = { proposals: { nodes: Array<{ number: number, key: string | null, title: string, status: ProposalStatus, projectKey: string | null, revision: number, updatedAt: string, authors: Array<{ id: string | null, name: string, kind: ActorKind | null }> }> } };

export type CloseProposalMutationVariables = Exact<{
  input: CloseProposalInput;
}>;


export type CloseProposalMutation = { closeProposal: { revision: number | null, proposal: { number: number, key: string | null, title: string, status: ProposalStatus, projectKey: string | null, revision: number, updatedAt: string, authors: Array<{ id: string | null, name: string, kind: ActorKind | null }> } | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type ProposeDocumentMutationVariables = Exact<{
  input: ApplyConfigInput;
}>;


export type ProposeDocumentMutation = { applyConfig: { proposal: number | null, errors: Array<{ severity: Severity, code: string, message: string, path: string | null }>, warnings: Array<{ severity: Severity, code: string, message: string, path: string | null }> } };

export type ProposalSummaryQueryVariables = Exact<{
  number: number;
}>;


export type ProposalSummaryQuery = { proposal: { approvalsNeeded: number, number: number, key: string | null, title: string, status: ProposalStatus, projectKey: string | null, revision: number, updatedAt: string, changes: { totalCount: number, nodes: Array<{ key: string, kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, proposal: number | null, model: string | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> }> }, impact: { changedProjects: number, changedTasks: number, shieldedTasks: number } | null, blockers: Array<{ severity: Severity, code: string, message: string, path: string | null }>, authors: Array<{ id: string | null, name: string, kind: ActorKind | null }> } | null };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const DefinitionFragmentDoc = new TypedDocumentString(`
    fragment Definition on Blueprint {
  version
  versionNumber
  name
  description
  icon
  color
  category
  tags
  prompt
  messages {
    role
    content
  }
  model
  fallbackModels
  parameters
  outputSchema
  tools
  disallowedTools
  variables
  settingsSchema
  enabledByDefault
  path
  removed
}
    `, {"fragmentName":"Definition"}) as unknown as TypedDocumentString<DefinitionFragment, unknown>;
export const ProblemFragmentDoc = new TypedDocumentString(`
    fragment Problem on Problem {
  severity
  code
  message
  path
}
    `, {"fragmentName":"Problem"}) as unknown as TypedDocumentString<ProblemFragment, unknown>;
export const EraseResultFragmentDoc = new TypedDocumentString(`
    fragment EraseResult on ErasePayload {
  revision
  runs
  changes
  done
  errors {
    ...Problem
  }
  warnings {
    ...Problem
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}`, {"fragmentName":"EraseResult"}) as unknown as TypedDocumentString<EraseResultFragment, unknown>;
export const ChangeFragmentDoc = new TypedDocumentString(`
    fragment Change on Change {
  kind
  action
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  webhookKey
  proposal
  model
  versions {
    version
    number
  }
  differences {
    path
    before
    after
    setToNull
  }
}
    `, {"fragmentName":"Change"}) as unknown as TypedDocumentString<ChangeFragment, unknown>;
export const CommitFragmentDoc = new TypedDocumentString(`
    fragment Commit on Commit {
  revision
  at
  actor
  actorId
  actorKind
  note
  proposal
  forced
  changes(first: $changes) {
    totalCount
    nodes {
      ...Change
    }
  }
}
    fragment Change on Change {
  kind
  action
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  webhookKey
  proposal
  model
  versions {
    version
    number
  }
  differences {
    path
    before
    after
    setToNull
  }
}`, {"fragmentName":"Commit"}) as unknown as TypedDocumentString<CommitFragment, unknown>;
export const AgentInForceFragmentDoc = new TypedDocumentString(`
    fragment AgentInForce on EffectiveConfig {
  agent {
    blueprintVersion
    profileKey
  }
}
    `, {"fragmentName":"AgentInForce"}) as unknown as TypedDocumentString<AgentInForceFragment, unknown>;
export const SiteFragmentDoc = new TypedDocumentString(`
    fragment Site on Promotion {
  revision
  databaseId
  document
  agents {
    key
    version
    origin
    removed
  }
}
    `, {"fragmentName":"Site"}) as unknown as TypedDocumentString<SiteFragment, unknown>;
export const ActorFragmentDoc = new TypedDocumentString(`
    fragment Actor on Actor {
  id
  name
  kind
}
    `, {"fragmentName":"Actor"}) as unknown as TypedDocumentString<ActorFragment, unknown>;
export const ProposalHeadFragmentDoc = new TypedDocumentString(`
    fragment ProposalHead on Proposal {
  number
  key
  title
  status
  projectKey
  revision
  updatedAt
  authors {
    ...Actor
  }
}
    fragment Actor on Actor {
  id
  name
  kind
}`, {"fragmentName":"ProposalHead"}) as unknown as TypedDocumentString<ProposalHeadFragment, unknown>;
export const ListedProposalFragmentDoc = new TypedDocumentString(`
    fragment ListedProposal on Proposal {
  ...ProposalHead
  approvalsNeeded
  changes(first: 1) {
    totalCount
  }
  trial {
    percent
    end
    outdated
  }
}
    fragment ProposalHead on Proposal {
  number
  key
  title
  status
  projectKey
  revision
  updatedAt
  authors {
    ...Actor
  }
}
fragment Actor on Actor {
  id
  name
  kind
}`, {"fragmentName":"ListedProposal"}) as unknown as TypedDocumentString<ListedProposalFragment, unknown>;
export const SetInFragmentDoc = new TypedDocumentString(`
    fragment SetIn on Commit {
  revision
  actor
  at
}
    `, {"fragmentName":"SetIn"}) as unknown as TypedDocumentString<SetInFragment, unknown>;
export const SegmentFragmentDoc = new TypedDocumentString(`
    fragment Segment on PromptSegment {
  text
  snippetKey
  isProjectText
  proposal
  setIn {
    ...SetIn
  }
}
    fragment SetIn on Commit {
  revision
  actor
  at
}`, {"fragmentName":"Segment"}) as unknown as TypedDocumentString<SegmentFragment, unknown>;
export const ReviewRuleFragmentDoc = new TypedDocumentString(`
    fragment ReviewRule on ReviewRule {
  projectKey
  approvals
  includeProjects
}
    `, {"fragmentName":"ReviewRule"}) as unknown as TypedDocumentString<ReviewRuleFragment, unknown>;
export const RunFragmentDoc = new TypedDocumentString(`
    fragment Run on Run {
  id
  title
  status
  projectKey
  listKey
  taskKey
  blueprintKey
  blueprintVersionNumber
  model
  subject
  proposal
  arm
  traceId
  idempotencyKey
  startedBy
  startedAt
  finishedAt
  durationMs
  cost
  usage {
    model
    inputTokens
    cachedInputTokens
    outputTokens
    cost
  }
  error {
    name
    message
  }
  scores {
    name
    value
  }
}
    `, {"fragmentName":"Run"}) as unknown as TypedDocumentString<RunFragment, unknown>;
export const SnippetFragmentDoc = new TypedDocumentString(`
    fragment Snippet on Snippet {
  key
  project {
    key
  }
  text
  overridable
  usedByCount
  updatedAt
  revision
}
    `, {"fragmentName":"Snippet"}) as unknown as TypedDocumentString<SnippetFragment, unknown>;
export const PlaceFragmentDoc = new TypedDocumentString(`
    fragment Place on Place {
  layer
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  path
}
    `, {"fragmentName":"Place"}) as unknown as TypedDocumentString<PlaceFragment, unknown>;
export const TokenFragmentDoc = new TypedDocumentString(`
    fragment Token on Token {
  id
  name
  person
  actor {
    id
    kind
  }
  role
  projects
  hidePrompts
  createdAt
  expiresAt
  revokedAt
}
    `, {"fragmentName":"Token"}) as unknown as TypedDocumentString<TokenFragment, unknown>;
export const ProposalResultFragmentDoc = new TypedDocumentString(`
    fragment ProposalResult on ProposalPayload {
  revision
  proposal {
    ...ProposalHead
  }
  errors {
    ...Problem
  }
  warnings {
    ...Problem
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}
fragment ProposalHead on Proposal {
  number
  key
  title
  status
  projectKey
  revision
  updatedAt
  authors {
    ...Actor
  }
}
fragment Actor on Actor {
  id
  name
  kind
}`, {"fragmentName":"ProposalResult"}) as unknown as TypedDocumentString<ProposalResultFragment, unknown>;
export const TrialFragmentDoc = new TypedDocumentString(`
    fragment Trial on Trial {
  percent
  projects
  excludedProjects
  guards {
    metric
    tolerance
  }
  since
  endedAt
  end
  reason
}
    `, {"fragmentName":"Trial"}) as unknown as TypedDocumentString<TrialFragment, unknown>;
export const TrialResultFragmentDoc = new TypedDocumentString(`
    fragment TrialResult on ProposalPayload {
  ...ProposalResult
  proposal {
    trial {
      ...Trial
    }
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}
fragment ProposalHead on Proposal {
  number
  key
  title
  status
  projectKey
  revision
  updatedAt
  authors {
    ...Actor
  }
}
fragment Actor on Actor {
  id
  name
  kind
}
fragment Trial on Trial {
  percent
  projects
  excludedProjects
  guards {
    metric
    tolerance
  }
  since
  endedAt
  end
  reason
}
fragment ProposalResult on ProposalPayload {
  revision
  proposal {
    ...ProposalHead
  }
  errors {
    ...Problem
  }
  warnings {
    ...Problem
  }
}`, {"fragmentName":"TrialResult"}) as unknown as TypedDocumentString<TrialResultFragment, unknown>;
export const WebhookAttemptFragmentDoc = new TypedDocumentString(`
    fragment WebhookAttempt on WebhookAttempt {
  revision
  at
  isTest
  status
  durationMs
  error
}
    `, {"fragmentName":"WebhookAttempt"}) as unknown as TypedDocumentString<WebhookAttemptFragment, unknown>;
export const WebhookFragmentDoc = new TypedDocumentString(`
    fragment Webhook on Webhook {
  key
  origin
  format
  projectKey
  projectIsGone
  kinds
  enabled
  offReason
  deliveredUpTo
  failingSince
  nextAttemptAt
}
    `, {"fragmentName":"Webhook"}) as unknown as TypedDocumentString<WebhookFragment, unknown>;
export const ImpactFragmentDoc = new TypedDocumentString(`
    fragment Impact on Impact {
  changedAgents
  changedTasks
  shieldedTasks
}
    `, {"fragmentName":"Impact"}) as unknown as TypedDocumentString<ImpactFragment, unknown>;
export const BulkResultFragmentDoc = new TypedDocumentString(`
    fragment BulkResult on BulkPayload {
  revision
  changeCount
  changes(first: 500) {
    ...Change
  }
  impact {
    ...Impact
  }
  errors {
    ...Problem
  }
  warnings {
    ...Problem
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}
fragment Change on Change {
  kind
  action
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  webhookKey
  proposal
  model
  versions {
    version
    number
  }
  differences {
    path
    before
    after
    setToNull
  }
}
fragment Impact on Impact {
  changedAgents
  changedTasks
  shieldedTasks
}`, {"fragmentName":"BulkResult"}) as unknown as TypedDocumentString<BulkResultFragment, unknown>;
export const ReachFragmentDoc = new TypedDocumentString(`
    fragment Reach on Impact {
  changedProjects
  changedTasks
  shieldedTasks
}
    `, {"fragmentName":"Reach"}) as unknown as TypedDocumentString<ReachFragment, unknown>;
export const ProposedChangeFragmentDoc = new TypedDocumentString(`
    fragment ProposedChange on Change {
  key
  ...Change
}
    fragment Change on Change {
  kind
  action
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  webhookKey
  proposal
  model
  versions {
    version
    number
  }
  differences {
    path
    before
    after
    setToNull
  }
}`, {"fragmentName":"ProposedChange"}) as unknown as TypedDocumentString<ProposedChangeFragment, unknown>;
export const ChangePageFragmentDoc = new TypedDocumentString(`
    fragment ChangePage on ChangeConnection {
  totalCount
  nodes {
    ...ProposedChange
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}
    fragment Change on Change {
  kind
  action
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  webhookKey
  proposal
  model
  versions {
    version
    number
  }
  differences {
    path
    before
    after
    setToNull
  }
}
fragment ProposedChange on Change {
  key
  ...Change
}`, {"fragmentName":"ChangePage"}) as unknown as TypedDocumentString<ChangePageFragment, unknown>;
export const ConflictFragmentDoc = new TypedDocumentString(`
    fragment Conflict on ProposalConflict {
  change {
    ...ProposedChange
  }
  path
  base
  live
  proposed
}
    fragment Change on Change {
  kind
  action
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  webhookKey
  proposal
  model
  versions {
    version
    number
  }
  differences {
    path
    before
    after
    setToNull
  }
}
fragment ProposedChange on Change {
  key
  ...Change
}`, {"fragmentName":"Conflict"}) as unknown as TypedDocumentString<ConflictFragment, unknown>;
export const MetricFragmentDoc = new TypedDocumentString(`
    fragment Metric on MetricComparison {
  metric
  higherIsBetter
  control
  trial
  controlUnits
  trialUnits
  low
  high
  noBounds
  verdict
  tolerance
}
    `, {"fragmentName":"Metric"}) as unknown as TypedDocumentString<MetricFragment, unknown>;
export const CurrentBlueprintDocument = new TypedDocumentString(`
    query CurrentBlueprint($key: ID!) {
  blueprint(key: $key) {
    ...Definition
  }
}
    fragment Definition on Blueprint {
  version
  versionNumber
  name
  description
  icon
  color
  category
  tags
  prompt
  messages {
    role
    content
  }
  model
  fallbackModels
  parameters
  outputSchema
  tools
  disallowedTools
  variables
  settingsSchema
  enabledByDefault
  path
  removed
}`) as unknown as TypedDocumentString<CurrentBlueprintQuery, CurrentBlueprintQueryVariables>;
export const RegisterDocument = new TypedDocumentString(`
    mutation Register($input: RegisterBlueprintInput!) {
  registerBlueprint(input: $input) {
    blueprint {
      ...Definition
    }
    errors {
      ...Problem
    }
    warnings {
      ...Problem
    }
  }
}
    fragment Definition on Blueprint {
  version
  versionNumber
  name
  description
  icon
  color
  category
  tags
  prompt
  messages {
    role
    content
  }
  model
  fallbackModels
  parameters
  outputSchema
  tools
  disallowedTools
  variables
  settingsSchema
  enabledByDefault
  path
  removed
}
fragment Problem on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<RegisterMutation, RegisterMutationVariables>;
export const DryRunRegisterDocument = new TypedDocumentString(`
    mutation DryRunRegister($input: RegisterBlueprintInput!) {
  registerBlueprint(input: $input) {
    impact {
      changed
      changedAgents
      changedTasks
      shieldedTasks
    }
    errors {
      ...Problem
    }
    warnings {
      ...Problem
    }
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<DryRunRegisterMutation, DryRunRegisterMutationVariables>;
export const BlueprintVersionsDocument = new TypedDocumentString(`
    query BlueprintVersions($key: ID!) {
  blueprint(key: $key) {
    version
    source
    versions {
      number
      version
      createdAt
    }
  }
}
    `) as unknown as TypedDocumentString<BlueprintVersionsQuery, BlueprintVersionsQueryVariables>;
export const NewestRevisionDocument = new TypedDocumentString(`
    query NewestRevision {
  revision
}
    `) as unknown as TypedDocumentString<NewestRevisionQuery, NewestRevisionQueryVariables>;
export const ExportConfigDocument = new TypedDocumentString(`
    query ExportConfig($project: ID, $withoutTasks: Boolean) {
  exportConfig(project: $project, withoutTasks: $withoutTasks)
}
    `) as unknown as TypedDocumentString<ExportConfigQuery, ExportConfigQueryVariables>;
export const ApplyConfigDocument = new TypedDocumentString(`
    mutation ApplyConfig($input: ApplyConfigInput!) {
  applyConfig(input: $input) {
    ...BulkResult
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}
fragment Change on Change {
  kind
  action
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  webhookKey
  proposal
  model
  versions {
    version
    number
  }
  differences {
    path
    before
    after
    setToNull
  }
}
fragment Impact on Impact {
  changedAgents
  changedTasks
  shieldedTasks
}
fragment BulkResult on BulkPayload {
  revision
  changeCount
  changes(first: 500) {
    ...Change
  }
  impact {
    ...Impact
  }
  errors {
    ...Problem
  }
  warnings {
    ...Problem
  }
}`) as unknown as TypedDocumentString<ApplyConfigMutation, ApplyConfigMutationVariables>;
export const CountPrunedDocument = new TypedDocumentString(`
    mutation CountPruned($input: ApplyConfigInput!) {
  applyConfig(input: $input) {
    changeCount
  }
}
    `) as unknown as TypedDocumentString<CountPrunedMutation, CountPrunedMutationVariables>;
export const EraseProjectDocument = new TypedDocumentString(`
    mutation EraseProject($input: EraseProjectInput!) {
  eraseProject(input: $input) {
    ...EraseResult
  }
}
    fragment EraseResult on ErasePayload {
  revision
  runs
  changes
  done
  errors {
    ...Problem
  }
  warnings {
    ...Problem
  }
}
fragment Problem on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<EraseProjectMutation, EraseProjectMutationVariables>;
export const EraseSubjectDocument = new TypedDocumentString(`
    mutation EraseSubject($input: EraseSubjectInput!) {
  eraseSubject(input: $input) {
    ...EraseResult
  }
}
    fragment EraseResult on ErasePayload {
  revision
  runs
  changes
  done
  errors {
    ...Problem
  }
  warnings {
    ...Problem
  }
}
fragment Problem on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<EraseSubjectMutation, EraseSubjectMutationVariables>;
export const ErasuresDocument = new TypedDocumentString(`
    query Erasures($after: String) {
  erasures(after: $after) {
    nodes {
      revision
      kind
      projectKey
      runs
      changes
      erasedBy
      erasedAt
      done
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<ErasuresQuery, ErasuresQueryVariables>;
export const HistoryDocument = new TypedDocumentString(`
    query History($project: ID, $list: ID, $task: ID, $blueprint: ID, $profile: ID, $snippet: ID, $kinds: [ChangeKind!], $configOnly: Boolean, $includeInherited: Boolean, $search: String, $actor: String, $actorId: ID, $since: DateTime, $until: DateTime, $first: Int!, $after: String, $changes: Int!) {
  history(
    project: $project
    list: $list
    task: $task
    blueprint: $blueprint
    profile: $profile
    snippet: $snippet
    kinds: $kinds
    configOnly: $configOnly
    includeInherited: $includeInherited
    search: $search
    actor: $actor
    actorId: $actorId
    since: $since
    until: $until
    first: $first
    after: $after
  ) {
    nodes {
      ...Commit
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment Commit on Commit {
  revision
  at
  actor
  actorId
  actorKind
  note
  proposal
  forced
  changes(first: $changes) {
    totalCount
    nodes {
      ...Change
    }
  }
}
fragment Change on Change {
  kind
  action
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  webhookKey
  proposal
  model
  versions {
    version
    number
  }
  differences {
    path
    before
    after
    setToNull
  }
}`) as unknown as TypedDocumentString<HistoryQuery, HistoryQueryVariables>;
export const OneCommitDocument = new TypedDocumentString(`
    query OneCommit($revision: Revision!, $changes: Int!) {
  commit(revision: $revision) {
    ...Commit
  }
}
    fragment Commit on Commit {
  revision
  at
  actor
  actorId
  actorKind
  note
  proposal
  forced
  changes(first: $changes) {
    totalCount
    nodes {
      ...Change
    }
  }
}
fragment Change on Change {
  kind
  action
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  webhookKey
  proposal
  model
  versions {
    version
    number
  }
  differences {
    path
    before
    after
    setToNull
  }
}`) as unknown as TypedDocumentString<OneCommitQuery, OneCommitQueryVariables>;
export const SignOutDocument = new TypedDocumentString(`
    mutation SignOut($everywhere: Boolean) {
  signOut(input: {everywhere: $everywhere}) {
    revoked
    errors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<SignOutMutation, SignOutMutationVariables>;
export const EffectiveAgentDocument = new TypedDocumentString(`
    query EffectiveAgent($project: ID, $blueprint: ID!, $profile: ID, $atLeast: Revision!) {
  effectiveConfig(
    project: $project
    blueprint: $blueprint
    profile: $profile
    atLeast: $atLeast
  ) {
    ...AgentInForce
    trial {
      controlConfig {
        ...AgentInForce
      }
    }
  }
}
    fragment AgentInForce on EffectiveConfig {
  agent {
    blueprintVersion
    profileKey
  }
}`) as unknown as TypedDocumentString<EffectiveAgentQuery, EffectiveAgentQueryVariables>;
export const PromotionTargetDocument = new TypedDocumentString(`
    query PromotionTarget($projects: [ID!]) {
  promotion(projects: $projects) {
    ...Site
  }
}
    fragment Site on Promotion {
  revision
  databaseId
  document
  agents {
    key
    version
    origin
    removed
  }
}`) as unknown as TypedDocumentString<PromotionTargetQuery, PromotionTargetQueryVariables>;
export const PromotionSourceDocument = new TypedDocumentString(`
    query PromotionSource($projects: [ID!], $except: [String!]) {
  promotion(projects: $projects) {
    ...Site
    files(except: $except)
  }
}
    fragment Site on Promotion {
  revision
  databaseId
  document
  agents {
    key
    version
    origin
    removed
  }
}`) as unknown as TypedDocumentString<PromotionSourceQuery, PromotionSourceQueryVariables>;
export const ProposalsDocument = new TypedDocumentString(`
    query Proposals($project: ID, $key: String, $status: [ProposalStatus!], $first: Int!, $after: String) {
  proposals(
    project: $project
    key: $key
    status: $status
    first: $first
    after: $after
  ) {
    nodes {
      ...ListedProposal
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ListedProposal on Proposal {
  ...ProposalHead
  approvalsNeeded
  changes(first: 1) {
    totalCount
  }
  trial {
    percent
    end
    outdated
  }
}
fragment ProposalHead on Proposal {
  number
  key
  title
  status
  projectKey
  revision
  updatedAt
  authors {
    ...Actor
  }
}
fragment Actor on Actor {
  id
  name
  kind
}`) as unknown as TypedDocumentString<ProposalsQuery, ProposalsQueryVariables>;
export const SaveProposalDocument = new TypedDocumentString(`
    mutation SaveProposal($input: SaveProposalInput!) {
  saveProposal(input: $input) {
    ...ProposalResult
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}
fragment ProposalHead on Proposal {
  number
  key
  title
  status
  projectKey
  revision
  updatedAt
  authors {
    ...Actor
  }
}
fragment Actor on Actor {
  id
  name
  kind
}
fragment ProposalResult on ProposalPayload {
  revision
  proposal {
    ...ProposalHead
  }
  errors {
    ...Problem
  }
  warnings {
    ...Problem
  }
}`) as unknown as TypedDocumentString<SaveProposalMutation, SaveProposalMutationVariables>;
export const AgentPathsDocument = new TypedDocumentString(`
    query AgentPaths($after: String) {
  blueprints(first: 500, after: $after) {
    nodes {
      key
      path
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<AgentPathsQuery, AgentPathsQueryVariables>;
export const CompareAgentsDocument = new TypedDocumentString(`
    mutation CompareAgents($input: ApplyConfigInput!) {
  applyConfig(input: $input) {
    changes(first: 500) {
      blueprintKey
    }
    errors {
      ...Problem
    }
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<CompareAgentsMutation, CompareAgentsMutationVariables>;
export const ReleaseProposalDocument = new TypedDocumentString(`
    mutation ReleaseProposal($input: ReleaseProposalInput!) {
  releaseProposal(input: $input) {
    ...ProposalResult
    impact {
      ...Reach
    }
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}
fragment Reach on Impact {
  changedProjects
  changedTasks
  shieldedTasks
}
fragment ProposalHead on Proposal {
  number
  key
  title
  status
  projectKey
  revision
  updatedAt
  authors {
    ...Actor
  }
}
fragment Actor on Actor {
  id
  name
  kind
}
fragment ProposalResult on ProposalPayload {
  revision
  proposal {
    ...ProposalHead
  }
  errors {
    ...Problem
  }
  warnings {
    ...Problem
  }
}`) as unknown as TypedDocumentString<ReleaseProposalMutation, ReleaseProposalMutationVariables>;
export const ResolveDocument = new TypedDocumentString(`
    query Resolve($project: ID, $list: ID, $task: ID, $blueprint: ID, $profile: ID, $blueprintVersion: String, $subject: String, $proposal: Int, $variables: JSONObject) {
  effectiveConfig(
    project: $project
    list: $list
    task: $task
    blueprint: $blueprint
    profile: $profile
    blueprintVersion: $blueprintVersion
    subject: $subject
    proposal: $proposal
    variables: $variables
  ) {
    hash
    revision
    enabled
    trial {
      proposal
      percent
      arm
    }
    agent {
      blueprintKey
      blueprintVersion
      blueprintVersionNumber
      profileKey
      name
      description
    }
    model
    fallbackModels
    parameters
    outputSchema
    basePrompt
    instructions
    systemPrompt
    messages {
      role
      content
      segments {
        ...Segment
      }
    }
    promptParts {
      text
      proposal
      segments {
        ...Segment
      }
      setIn {
        ...SetIn
      }
      layer {
        kind
        key
      }
    }
    tools
    disallowedTools
    permissionMode
    needsHooks
    values
    workingDir
    commitType
    problems {
      ...Problem
    }
    origins {
      path
      candidates {
        layer {
          kind
          key
        }
        value
        setIn {
          ...SetIn
        }
        proposal
        used
        locked
      }
    }
  }
}
    fragment Segment on PromptSegment {
  text
  snippetKey
  isProjectText
  proposal
  setIn {
    ...SetIn
  }
}
fragment SetIn on Commit {
  revision
  actor
  at
}
fragment Problem on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<ResolveQuery, ResolveQueryVariables>;
export const RevertDocument = new TypedDocumentString(`
    mutation Revert($input: RevertInput!) {
  revert(input: $input) {
    ...BulkResult
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}
fragment Change on Change {
  kind
  action
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  webhookKey
  proposal
  model
  versions {
    version
    number
  }
  differences {
    path
    before
    after
    setToNull
  }
}
fragment Impact on Impact {
  changedAgents
  changedTasks
  shieldedTasks
}
fragment BulkResult on BulkPayload {
  revision
  changeCount
  changes(first: 500) {
    ...Change
  }
  impact {
    ...Impact
  }
  errors {
    ...Problem
  }
  warnings {
    ...Problem
  }
}`) as unknown as TypedDocumentString<RevertMutation, RevertMutationVariables>;
export const ReviewProposalDocument = new TypedDocumentString(`
    mutation ReviewProposal($input: ReviewProposalInput!) {
  reviewProposal(input: $input) {
    ...ProposalResult
    proposal {
      approvalsNeeded
      blockers {
        ...Problem
      }
    }
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}
fragment ProposalHead on Proposal {
  number
  key
  title
  status
  projectKey
  revision
  updatedAt
  authors {
    ...Actor
  }
}
fragment Actor on Actor {
  id
  name
  kind
}
fragment ProposalResult on ProposalPayload {
  revision
  proposal {
    ...ProposalHead
  }
  errors {
    ...Problem
  }
  warnings {
    ...Problem
  }
}`) as unknown as TypedDocumentString<ReviewProposalMutation, ReviewProposalMutationVariables>;
export const ReviewRulesDocument = new TypedDocumentString(`
    query ReviewRules {
  reviewRules {
    ...ReviewRule
  }
}
    fragment ReviewRule on ReviewRule {
  projectKey
  approvals
  includeProjects
}`) as unknown as TypedDocumentString<ReviewRulesQuery, ReviewRulesQueryVariables>;
export const SetReviewRuleDocument = new TypedDocumentString(`
    mutation SetReviewRule($input: SetReviewRuleInput!) {
  setReviewRule(input: $input) {
    revision
    rule {
      ...ReviewRule
    }
    errors {
      ...Problem
    }
    warnings {
      ...Problem
    }
  }
}
    fragment ReviewRule on ReviewRule {
  projectKey
  approvals
  includeProjects
}
fragment Problem on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<SetReviewRuleMutation, SetReviewRuleMutationVariables>;
export const RunsDocument = new TypedDocumentString(`
    query Runs($project: ID, $list: ID, $task: ID, $blueprint: ID, $blueprintVersion: String, $model: String, $subject: String, $proposal: Int, $arm: TrialArm, $status: RunStatus, $failed: Boolean, $hash: String, $idempotencyKey: String, $since: DateTime, $until: DateTime, $first: Int!, $after: String) {
  runs(
    project: $project
    list: $list
    task: $task
    blueprint: $blueprint
    blueprintVersion: $blueprintVersion
    model: $model
    subject: $subject
    proposal: $proposal
    arm: $arm
    status: $status
    failed: $failed
    hash: $hash
    idempotencyKey: $idempotencyKey
    since: $since
    until: $until
    first: $first
    after: $after
  ) {
    nodes {
      ...Run
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment Run on Run {
  id
  title
  status
  projectKey
  listKey
  taskKey
  blueprintKey
  blueprintVersionNumber
  model
  subject
  proposal
  arm
  traceId
  idempotencyKey
  startedBy
  startedAt
  finishedAt
  durationMs
  cost
  usage {
    model
    inputTokens
    cachedInputTokens
    outputTokens
    cost
  }
  error {
    name
    message
  }
  scores {
    name
    value
  }
}`) as unknown as TypedDocumentString<RunsQuery, RunsQueryVariables>;
export const OneRunDocument = new TypedDocumentString(`
    query OneRun($id: ID!) {
  run(id: $id) {
    ...Run
    variables
    metadata
    config {
      hash
      revision
      agent {
        profileKey
      }
    }
  }
}
    fragment Run on Run {
  id
  title
  status
  projectKey
  listKey
  taskKey
  blueprintKey
  blueprintVersionNumber
  model
  subject
  proposal
  arm
  traceId
  idempotencyKey
  startedBy
  startedAt
  finishedAt
  durationMs
  cost
  usage {
    model
    inputTokens
    cachedInputTokens
    outputTokens
    cost
  }
  error {
    name
    message
  }
  scores {
    name
    value
  }
}`) as unknown as TypedDocumentString<OneRunQuery, OneRunQueryVariables>;
export const SettleConflictDocument = new TypedDocumentString(`
    mutation SettleConflict($input: SettleConflictInput!) {
  settleConflict(input: $input) {
    ...ProposalResult
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}
fragment ProposalHead on Proposal {
  number
  key
  title
  status
  projectKey
  revision
  updatedAt
  authors {
    ...Actor
  }
}
fragment Actor on Actor {
  id
  name
  kind
}
fragment ProposalResult on ProposalPayload {
  revision
  proposal {
    ...ProposalHead
  }
  errors {
    ...Problem
  }
  warnings {
    ...Problem
  }
}`) as unknown as TypedDocumentString<SettleConflictMutation, SettleConflictMutationVariables>;
export const ProjectsToSnapshotDocument = new TypedDocumentString(`
    query ProjectsToSnapshot($after: String) {
  projects(first: 500, after: $after) {
    nodes {
      key
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<ProjectsToSnapshotQuery, ProjectsToSnapshotQueryVariables>;
export const SnippetsDocument = new TypedDocumentString(`
    query Snippets($project: ID, $search: String, $after: String) {
  snippets(project: $project, search: $search, after: $after) {
    nodes {
      ...Snippet
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment Snippet on Snippet {
  key
  project {
    key
  }
  text
  overridable
  usedByCount
  updatedAt
  revision
}`) as unknown as TypedDocumentString<SnippetsQuery, SnippetsQueryVariables>;
export const SnippetTextDocument = new TypedDocumentString(`
    query SnippetText($key: ID!, $project: ID) {
  snippet(key: $key, project: $project) {
    text
    overridable
  }
}
    `) as unknown as TypedDocumentString<SnippetTextQuery, SnippetTextQueryVariables>;
export const SnippetWithPlacesDocument = new TypedDocumentString(`
    query SnippetWithPlaces($key: ID!, $project: ID) {
  snippet(key: $key, project: $project) {
    ...Snippet
    usedBy(first: 500) {
      ...Place
    }
  }
}
    fragment Snippet on Snippet {
  key
  project {
    key
  }
  text
  overridable
  usedByCount
  updatedAt
  revision
}
fragment Place on Place {
  layer
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  path
}`) as unknown as TypedDocumentString<SnippetWithPlacesQuery, SnippetWithPlacesQueryVariables>;
export const SaveSnippetDocument = new TypedDocumentString(`
    mutation SaveSnippet($input: SaveSnippetInput!) {
  saveSnippet(input: $input) {
    revision
    impact {
      ...Impact
    }
    errors {
      ...Problem
    }
    warnings {
      ...Problem
    }
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}
fragment Impact on Impact {
  changedAgents
  changedTasks
  shieldedTasks
}`) as unknown as TypedDocumentString<SaveSnippetMutation, SaveSnippetMutationVariables>;
export const DeleteSnippetDocument = new TypedDocumentString(`
    mutation DeleteSnippet($input: DeleteSnippetInput!) {
  deleteSnippet(input: $input) {
    deleted
    revision
    impact {
      ...Impact
    }
    errors {
      ...Problem
    }
    warnings {
      ...Problem
    }
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}
fragment Impact on Impact {
  changedAgents
  changedTasks
  shieldedTasks
}`) as unknown as TypedDocumentString<DeleteSnippetMutation, DeleteSnippetMutationVariables>;
export const RunStatsDocument = new TypedDocumentString(`
    query RunStats($project: ID, $list: ID, $blueprint: ID, $blueprintVersion: String, $model: String, $since: DateTime, $until: DateTime, $groupBy: [RunGrouping!], $orderBy: RunStatsOrder, $first: Int) {
  runStats(
    project: $project
    list: $list
    blueprint: $blueprint
    blueprintVersion: $blueprintVersion
    model: $model
    since: $since
    until: $until
    groupBy: $groupBy
    orderBy: $orderBy
    first: $first
  ) {
    period
    projectKey
    blueprintKey
    blueprintVersion
    blueprintVersionNumber
    profileKey
    model
    runs
    failed
    cancelled
    medianMs
    p95Ms
    inputTokens
    outputTokens
    cost
    runsWithoutCost
    scores {
      name
      count
      mean
    }
  }
}
    `) as unknown as TypedDocumentString<RunStatsQuery, RunStatsQueryVariables>;
export const TokensDocument = new TypedDocumentString(`
    query Tokens($person: String, $after: String) {
  tokens(person: $person, first: 500, after: $after) {
    nodes {
      ...Token
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment Token on Token {
  id
  name
  person
  actor {
    id
    kind
  }
  role
  projects
  hidePrompts
  createdAt
  expiresAt
  revokedAt
}`) as unknown as TypedDocumentString<TokensQuery, TokensQueryVariables>;
export const CreateTokenDocument = new TypedDocumentString(`
    mutation CreateToken($input: CreateTokenInput!) {
  createToken(input: $input) {
    token {
      ...Token
    }
    secret
    errors {
      message
    }
    warnings {
      ...Problem
    }
  }
}
    fragment Token on Token {
  id
  name
  person
  actor {
    id
    kind
  }
  role
  projects
  hidePrompts
  createdAt
  expiresAt
  revokedAt
}
fragment Problem on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<CreateTokenMutation, CreateTokenMutationVariables>;
export const RevokeTokenDocument = new TypedDocumentString(`
    mutation RevokeToken($id: ID!) {
  revokeToken(input: {id: $id}) {
    token {
      name
    }
    errors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<RevokeTokenMutation, RevokeTokenMutationVariables>;
export const LastTrialDocument = new TypedDocumentString(`
    query LastTrial($number: Int!) {
  proposal(number: $number) {
    revision
    status
    trial {
      end
      reason
      outdated
    }
  }
}
    `) as unknown as TypedDocumentString<LastTrialQuery, LastTrialQueryVariables>;
export const SetTrialDocument = new TypedDocumentString(`
    mutation SetTrial($input: SetTrialInput!) {
  setTrial(input: $input) {
    ...TrialResult
  }
}
    fragment TrialResult on ProposalPayload {
  ...ProposalResult
  proposal {
    trial {
      ...Trial
    }
  }
}
fragment Problem on Problem {
  severity
  code
  message
  path
}
fragment ProposalHead on Proposal {
  number
  key
  title
  status
  projectKey
  revision
  updatedAt
  authors {
    ...Actor
  }
}
fragment Actor on Actor {
  id
  name
  kind
}
fragment Trial on Trial {
  percent
  projects
  excludedProjects
  guards {
    metric
    tolerance
  }
  since
  endedAt
  end
  reason
}
fragment ProposalResult on ProposalPayload {
  revision
  proposal {
    ...ProposalHead
  }
  errors {
    ...Problem
  }
  warnings {
    ...Problem
  }
}`) as unknown as TypedDocumentString<SetTrialMutation, SetTrialMutationVariables>;
export const StopTrialDocument = new TypedDocumentString(`
    mutation StopTrial($input: StopTrialInput!) {
  stopTrial(input: $input) {
    ...TrialResult
  }
}
    fragment TrialResult on ProposalPayload {
  ...ProposalResult
  proposal {
    trial {
      ...Trial
    }
  }
}
fragment Problem on Problem {
  severity
  code
  message
  path
}
fragment ProposalHead on Proposal {
  number
  key
  title
  status
  projectKey
  revision
  updatedAt
  authors {
    ...Actor
  }
}
fragment Actor on Actor {
  id
  name
  kind
}
fragment Trial on Trial {
  percent
  projects
  excludedProjects
  guards {
    metric
    tolerance
  }
  since
  endedAt
  end
  reason
}
fragment ProposalResult on ProposalPayload {
  revision
  proposal {
    ...ProposalHead
  }
  errors {
    ...Problem
  }
  warnings {
    ...Problem
  }
}`) as unknown as TypedDocumentString<StopTrialMutation, StopTrialMutationVariables>;
export const VersionDifferencesDocument = new TypedDocumentString(`
    query VersionDifferences($key: ID!, $from: String!, $to: String!) {
  blueprint(key: $key, version: $to) {
    differences(from: $from) {
      path
      before
      after
      setToNull
    }
  }
}
    `) as unknown as TypedDocumentString<VersionDifferencesQuery, VersionDifferencesQueryVariables>;
export const WebhooksDocument = new TypedDocumentString(`
    query Webhooks {
  revision
  webhooks {
    ...Webhook
  }
}
    fragment Webhook on Webhook {
  key
  origin
  format
  projectKey
  projectIsGone
  kinds
  enabled
  offReason
  deliveredUpTo
  failingSince
  nextAttemptAt
}`) as unknown as TypedDocumentString<WebhooksQuery, WebhooksQueryVariables>;
export const WebhookAttemptsDocument = new TypedDocumentString(`
    query WebhookAttempts($first: Int!) {
  webhooks {
    key
    attempts(first: $first) {
      ...WebhookAttempt
    }
  }
}
    fragment WebhookAttempt on WebhookAttempt {
  revision
  at
  isTest
  status
  durationMs
  error
}`) as unknown as TypedDocumentString<WebhookAttemptsQuery, WebhookAttemptsQueryVariables>;
export const SaveWebhookDocument = new TypedDocumentString(`
    mutation SaveWebhook($input: SaveWebhookInput!) {
  saveWebhook(input: $input) {
    webhook {
      ...Webhook
    }
    secret
    errors {
      ...Problem
    }
    warnings {
      ...Problem
    }
  }
}
    fragment Webhook on Webhook {
  key
  origin
  format
  projectKey
  projectIsGone
  kinds
  enabled
  offReason
  deliveredUpTo
  failingSince
  nextAttemptAt
}
fragment Problem on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<SaveWebhookMutation, SaveWebhookMutationVariables>;
export const TestWebhookDocument = new TypedDocumentString(`
    mutation TestWebhook($key: ID!) {
  testWebhook(input: {key: $key}) {
    attempt {
      ...WebhookAttempt
    }
    errors {
      ...Problem
    }
  }
}
    fragment WebhookAttempt on WebhookAttempt {
  revision
  at
  isTest
  status
  durationMs
  error
}
fragment Problem on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<TestWebhookMutation, TestWebhookMutationVariables>;
export const DeleteWebhookDocument = new TypedDocumentString(`
    mutation DeleteWebhook($input: DeleteWebhookInput!) {
  deleteWebhook(input: $input) {
    deleted
    revision
    errors {
      ...Problem
    }
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<DeleteWebhookMutation, DeleteWebhookMutationVariables>;
export const WithdrawChangeDocument = new TypedDocumentString(`
    mutation WithdrawChange($input: WithdrawChangeInput!) {
  withdrawChange(input: $input) {
    ...ProposalResult
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}
fragment ProposalHead on Proposal {
  number
  key
  title
  status
  projectKey
  revision
  updatedAt
  authors {
    ...Actor
  }
}
fragment Actor on Actor {
  id
  name
  kind
}
fragment ProposalResult on ProposalPayload {
  revision
  proposal {
    ...ProposalHead
  }
  errors {
    ...Problem
  }
  warnings {
    ...Problem
  }
}`) as unknown as TypedDocumentString<WithdrawChangeMutation, WithdrawChangeMutationVariables>;
export const ProposalStatusDocument = new TypedDocumentString(`
    query ProposalStatus($number: Int!) {
  proposal(number: $number) {
    ...ProposalHead
    description
    createdAt
    releasedIn {
      revision
      forced
    }
    actions
    approvalsNeeded
    approvalRefusal {
      ...Problem
    }
    blockers {
      ...Problem
    }
    conflicts {
      ...Conflict
    }
    impact {
      ...Reach
    }
    reviews {
      author {
        ...Actor
      }
      verdict
      comment
      at
      outdated
      counts
    }
    trial {
      ...Trial
      control {
        runs
      }
      trial {
        runs
      }
      outdated
      runsWithoutUnit
      metrics {
        ...Metric
      }
    }
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}
fragment Change on Change {
  kind
  action
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  webhookKey
  proposal
  model
  versions {
    version
    number
  }
  differences {
    path
    before
    after
    setToNull
  }
}
fragment Reach on Impact {
  changedProjects
  changedTasks
  shieldedTasks
}
fragment ProposalHead on Proposal {
  number
  key
  title
  status
  projectKey
  revision
  updatedAt
  authors {
    ...Actor
  }
}
fragment Actor on Actor {
  id
  name
  kind
}
fragment ProposedChange on Change {
  key
  ...Change
}
fragment Conflict on ProposalConflict {
  change {
    ...ProposedChange
  }
  path
  base
  live
  proposed
}
fragment Trial on Trial {
  percent
  projects
  excludedProjects
  guards {
    metric
    tolerance
  }
  since
  endedAt
  end
  reason
}
fragment Metric on MetricComparison {
  metric
  higherIsBetter
  control
  trial
  controlUnits
  trialUnits
  low
  high
  noBounds
  verdict
  tolerance
}`) as unknown as TypedDocumentString<ProposalStatusQuery, ProposalStatusQueryVariables>;
export const ProposedChangesDocument = new TypedDocumentString(`
    query ProposedChanges($number: Int!, $after: String) {
  proposal(number: $number) {
    changes(first: 100, after: $after) {
      ...ChangePage
    }
  }
}
    fragment Change on Change {
  kind
  action
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  webhookKey
  proposal
  model
  versions {
    version
    number
  }
  differences {
    path
    before
    after
    setToNull
  }
}
fragment ProposedChange on Change {
  key
  ...Change
}
fragment ChangePage on ChangeConnection {
  totalCount
  nodes {
    ...ProposedChange
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}`) as unknown as TypedDocumentString<ProposedChangesQuery, ProposedChangesQueryVariables>;
export const ProposalsWithKeyDocument = new TypedDocumentString(`
    query ProposalsWithKey($key: String!, $status: [ProposalStatus!]) {
  proposals(key: $key, status: $status) {
    nodes {
      ...ProposalHead
    }
  }
}
    fragment ProposalHead on Proposal {
  number
  key
  title
  status
  projectKey
  revision
  updatedAt
  authors {
    ...Actor
  }
}
fragment Actor on Actor {
  id
  name
  kind
}`) as unknown as TypedDocumentString<ProposalsWithKeyQuery, ProposalsWithKeyQueryVariables>;
export const CloseProposalDocument = new TypedDocumentString(`
    mutation CloseProposal($input: CloseProposalInput!) {
  closeProposal(input: $input) {
    ...ProposalResult
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}
fragment ProposalHead on Proposal {
  number
  key
  title
  status
  projectKey
  revision
  updatedAt
  authors {
    ...Actor
  }
}
fragment Actor on Actor {
  id
  name
  kind
}
fragment ProposalResult on ProposalPayload {
  revision
  proposal {
    ...ProposalHead
  }
  errors {
    ...Problem
  }
  warnings {
    ...Problem
  }
}`) as unknown as TypedDocumentString<CloseProposalMutation, CloseProposalMutationVariables>;
export const ProposeDocumentDocument = new TypedDocumentString(`
    mutation ProposeDocument($input: ApplyConfigInput!) {
  applyConfig(input: $input) {
    proposal
    errors {
      ...Problem
    }
    warnings {
      ...Problem
    }
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}`) as unknown as TypedDocumentString<ProposeDocumentMutation, ProposeDocumentMutationVariables>;
export const ProposalSummaryDocument = new TypedDocumentString(`
    query ProposalSummary($number: Int!) {
  proposal(number: $number) {
    ...ProposalHead
    changes(first: 50) {
      totalCount
      nodes {
        ...ProposedChange
      }
    }
    impact {
      ...Reach
    }
    approvalsNeeded
    blockers {
      ...Problem
    }
  }
}
    fragment Problem on Problem {
  severity
  code
  message
  path
}
fragment Change on Change {
  kind
  action
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  webhookKey
  proposal
  model
  versions {
    version
    number
  }
  differences {
    path
    before
    after
    setToNull
  }
}
fragment Reach on Impact {
  changedProjects
  changedTasks
  shieldedTasks
}
fragment ProposalHead on Proposal {
  number
  key
  title
  status
  projectKey
  revision
  updatedAt
  authors {
    ...Actor
  }
}
fragment Actor on Actor {
  id
  name
  kind
}
fragment ProposedChange on Change {
  key
  ...Change
}`) as unknown as TypedDocumentString<ProposalSummaryQuery, ProposalSummaryQueryVariables>;