export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  /** An instant in ISO 8601, in UTC: `2030-01-31T12:00:00.000Z`. */
  DateTime: { input: string; output: string; }
  /** Any JSON value. */
  JSON: { input: unknown; output: unknown; }
  /** A JSON object. */
  JSONObject: { input: Record<string, unknown>; output: Record<string, unknown>; }
  /** The number of a commit: a whole JSON number below 2^53. 0 means that nothing is stored. */
  Revision: { input: number; output: number; }
};

/** Who acts. Two tokens of one person have one `id`. */
export type Actor = {
  __typename?: 'Actor';
  /** Stands for whoever signed in, or a token's `person`, else for the token itself. Compare it, and read nothing into it. */
  id?: Maybe<Scalars['ID']['output']>;
  /** What kind of bearer they are. Null without an `id`. */
  kind?: Maybe<ActorKind>;
  /** What to call them. Anyone may have any name. */
  name: Scalars['String']['output'];
};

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

/** The agent that an override chooses. */
export type AgentChoice = {
  __typename?: 'AgentChoice';
  /** Its blueprint. */
  blueprintKey: Scalars['ID']['output'];
  /** Null follows the default profile. */
  profileKey?: Maybe<Scalars['ID']['output']>;
};

/** An agent to choose. It replaces the earlier choice whole. */
export type AgentChoiceInput = {
  /** The blueprint's key. */
  blueprint: Scalars['ID']['input'];
  /** The key of one of its profiles. Without it, the default profile is followed. */
  profile?: InputMaybe<Scalars['ID']['input']>;
};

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
  blueprints?: InputMaybe<Array<RegisterBlueprintInput>>;
  /** As `exportConfig` gives it. */
  document: Scalars['JSONObject']['input'];
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** Refuses with `CONFLICT` if anything that it would change has changed since this revision. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** For a script's own edit. The document wins, and isn't remembered, so a later apply treats it as someone else's change. */
  oneOff?: InputMaybe<Scalars['Boolean']['input']>;
  /** Lets the document win over what others have changed since it was last applied. */
  overwrite?: InputMaybe<Scalars['Boolean']['input']>;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: InputMaybe<Scalars['Int']['input']>;
  /** Saves a proposal and writes into it, in one commit. A write that is refused or changes nothing makes none, and one that `replaceChanges` leaves empty is closed. */
  propose?: InputMaybe<ProposeInput>;
  /** Also removes the profiles, overrides, switches and model replacements that an earlier apply brought and the document lacks, from its projects and, if it has one, the global scope. With `overwrite`, all that it lacks. */
  prune?: InputMaybe<Scalars['Boolean']['input']>;
  /** With `proposal` or `propose`, makes this write all that the proposal holds, as for a branch's latest state. Where that changes nothing, approvals stand. */
  replaceChanges?: InputMaybe<Scalars['Boolean']['input']>;
};

/** An agent as its developer defined it. Read-only here. */
export type Blueprint = Node & {
  __typename?: 'Blueprint';
  /** development, analysis, creative, education or business. */
  category: Scalars['String']['output'];
  /** A CSS colour name, or `#rrggbb`. */
  color?: Maybe<Scalars['String']['output']>;
  /** What it is for. Empty when it doesn't say. */
  description: Scalars['String']['output'];
  /** What this version does differently from another. A hidden text is named, and reads as null. */
  differences: Array<Difference>;
  /** The tools it may never use. */
  disallowedTools: Array<Scalars['String']['output']>;
  /** Whether it is on in a project that hasn't switched it. */
  enabledByDefault: Scalars['Boolean']['output'];
  /** The models to try in turn when `model` fails. Null inherits, and an empty list means none. */
  fallbackModels?: Maybe<Array<Scalars['String']['output']>>;
  /** Its file's whole front matter, as data. Null with `hidePrompts`. */
  frontMatter?: Maybe<Scalars['JSONObject']['output']>;
  /** A Lucide name, for `icons`. */
  icon: Scalars['String']['output'];
  /** Opaque, and unique across the service. */
  id: Scalars['ID']['output'];
  /** What arguments call it by. */
  key: Scalars['ID']['output'];
  /** A worker's last heartbeat. Null for a file. */
  lastSeenAt?: Maybe<Scalars['DateTime']['output']>;
  /** The turns that come after its prompt, with includes and placeholders as written. */
  messages: Array<Message>;
  /** Its own model. Null inherits. */
  model?: Maybe<Scalars['String']['output']>;
  /** For people. */
  name: Scalars['String']['output'];
  /** For a file: whether it still loads. For code: whether a worker's heartbeat is fresh. */
  online: Scalars['Boolean']['output'];
  /** A JSON Schema for the model's answer. */
  outputSchema?: Maybe<Scalars['JSONObject']['output']>;
  /** The parameters of the model call that it sets. One that is null drops the inherited value. */
  parameters: Scalars['JSONObject']['output'];
  /** Its file, relative to the catalog folder. */
  path?: Maybe<Scalars['String']['output']>;
  /** What is wrong with its file or its schema. */
  problems: Array<Problem>;
  /** Its system prompt, with placeholders as written. Null with `hidePrompts`. */
  prompt?: Maybe<Scalars['String']['output']>;
  /** Its file is gone. It leaves lists and menus, and still resolves, with a warning. */
  removed: Scalars['Boolean']['output'];
  /** The JSON Schema of its settings, without the defaults of secrets. */
  settingsSchema?: Maybe<Scalars['JSONObject']['output']>;
  /** Where it was defined. */
  source: BlueprintSource;
  /** The events that start it. */
  startEvents: Array<EventSpec>;
  /** Its workflow. */
  steps: Array<WorkflowStep>;
  /** The events that it ends with. */
  stopEvents: Array<EventSpec>;
  /** Words to find it by. */
  tags: Array<Scalars['String']['output']>;
  /** The tools it may use. Null means no restriction. */
  tools?: Maybe<Array<Scalars['String']['output']>>;
  /** The placeholders that a caller must fill. */
  variables: Array<Scalars['String']['output']>;
  /** A hash of the definition. */
  version: Scalars['String']['output'];
  /** That version's number, as in `v3`. */
  versionNumber: Scalars['Int']['output'];
  /** All its versions, newest first. */
  versions: Array<BlueprintVersion>;
};


/** An agent as its developer defined it. Read-only here. */
export type BlueprintDescriptionArgs = {
  locale?: InputMaybe<Scalars['String']['input']>;
};


/** An agent as its developer defined it. Read-only here. */
export type BlueprintDifferencesArgs = {
  from: Scalars['String']['input'];
};


/** An agent as its developer defined it. Read-only here. */
export type BlueprintNameArgs = {
  locale?: InputMaybe<Scalars['String']['input']>;
};

/** A page of `Blueprint` items. */
export type BlueprintConnection = {
  __typename?: 'BlueprintConnection';
  /** The items, each with its cursor. */
  edges: Array<BlueprintEdge>;
  /** The items. */
  nodes: Array<Blueprint>;
  /** How to go on. */
  pageInfo: PageInfo;
  /** How many match, on all pages. */
  totalCount: Scalars['Int']['output'];
};

/** A `Blueprint` with its place in the order. */
export type BlueprintEdge = {
  __typename?: 'BlueprintEdge';
  /** Pass it as `after` for the items behind this one. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: Blueprint;
};

/** The result of a registration or a heartbeat. */
export type BlueprintPayload = Payload & {
  __typename?: 'BlueprintPayload';
  /** The version that was sent, which need not be the current one. */
  blueprint?: Maybe<Blueprint>;
  /** Why the write was refused. With any, nothing was written. */
  errors: Array<Problem>;
  /** What the write does, or on a dry run would do. Worked out only when selected. Null when refused. For a write into a proposal, what releasing all of that would do. */
  impact?: Maybe<Impact>;
  /** A revision that includes this write, for `atLeast`. Null when refused, and on a dry run. */
  revision?: Maybe<Scalars['Revision']['output']>;
  /** What deserves a look, though the write worked. */
  warnings: Array<Problem>;
};

/** Where a blueprint was defined. */
export type BlueprintSource =
  /** In a worker's code. */
  | 'CODE'
  /** In a markdown file. */
  | 'FILE';

/** A change to the settings of one blueprint. */
export type BlueprintValuesPatch = {
  /** The blueprint's key. */
  blueprint: Scalars['ID']['input'];
  /** Merged into the stored values, after `unset`. Objects merge key by key; the rest is replaced. */
  set?: InputMaybe<Scalars['JSONObject']['input']>;
  /** JSON Pointers to inherit again. The empty pointer means all. */
  unset?: InputMaybe<Array<Scalars['String']['input']>>;
};

/** A definition that a blueprint has, or has had. */
export type BlueprintVersion = {
  __typename?: 'BlueprintVersion';
  /** When it was first stored. */
  createdAt: Scalars['DateTime']['output'];
  /** 1 for the first version stored, and so on. `v3` is accepted wherever a version is, and stored as its hash. */
  number: Scalars['Int']['output'];
  /** Its hash. */
  version: Scalars['String']['output'];
};

/** One list of a board. A field that is left out stays as it is. */
export type BoardListInput = {
  /** The host's own name for the list. */
  key: Scalars['ID']['input'];
  /** For people. Never blank. Null uses the key. */
  name?: InputMaybe<Scalars['String']['input']>;
};

/** One task of a board. A field that is left out stays as it is. */
export type BoardTaskInput = {
  /** The host's own name for the task. */
  key: Scalars['ID']['input'];
  /** One of `lists`, or without `prune` any stored list. Null takes it out of its list. */
  list?: InputMaybe<Scalars['ID']['input']>;
  /** For people. Null clears it. */
  title?: InputMaybe<Scalars['String']['input']>;
};

/** The result of a write that can change many records, all in one commit. */
export type BulkPayload = Payload & {
  __typename?: 'BulkPayload';
  /** How many records it changes. */
  changeCount: Scalars['Int']['output'];
  /** The first of its changes. A dry run lists them too, as does a write into a proposal. A refused write has none. */
  changes: Array<Change>;
  /** Why the write was refused. With any, nothing was written. */
  errors: Array<Problem>;
  /** What the write does, or on a dry run would do. Worked out only when selected. Null when refused. For a write into a proposal, what releasing all of that would do. */
  impact?: Maybe<Impact>;
  /** The proposal that it went into. Null where `propose` made none, as on a dry run. */
  proposal?: Maybe<Scalars['Int']['output']>;
  /** A revision that includes this write, for `atLeast`. Null when refused, and on a dry run. */
  revision?: Maybe<Scalars['Revision']['output']>;
  /** What deserves a look, though the write worked. */
  warnings: Array<Problem>;
};


/** The result of a write that can change many records, all in one commit. */
export type BulkPayloadChangesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** What one layer sets for a path. */
export type Candidate = {
  __typename?: 'Candidate';
  /** The layer. */
  layer: Layer;
  /** True when this layer's lock on the path is in force. */
  locked: Scalars['Boolean']['output'];
  /** Set when the value is a proposal's. */
  proposal?: Maybe<Scalars['Int']['output']>;
  /** The commit that gave this layer this value. For a blueprint, the commit that first stored the version in use. Null for the request, and for a proposal's value. */
  setIn?: Maybe<Commit>;
  /** False when a nearer layer, or a further layer's lock, hides it. */
  used: Scalars['Boolean']['output'];
  /** As stored. For `/agent`, an object with `blueprintKey` and `profileKey`. */
  value?: Maybe<Scalars['JSON']['output']>;
};

/** What a commit did to one record. Of a record that went in an erasure, only `kind`, `key` and `projectKey` are left. */
export type Change = {
  __typename?: 'Change';
  /** What happened to it. */
  action: ChangeAction;
  /** For a blueprint, a profile, a switch or a run. */
  blueprintKey?: Maybe<Scalars['ID']['output']>;
  /** The fields that changed. For a new blueprint in a proposal, all that it defines. */
  differences: Array<Difference>;
  /** Opaque. With `kind`, it names the record for as long as that lives. */
  key: Scalars['ID']['output'];
  /** The kind of record. */
  kind: ChangeKind;
  /** Its list, or the list that its task was then in. */
  listKey?: Maybe<Scalars['ID']['output']>;
  /** For a model's price, or for its replacement. */
  model?: Maybe<Scalars['String']['output']>;
  /** For a profile. */
  profileKey?: Maybe<Scalars['ID']['output']>;
  /** Its project. Null for a global record. */
  projectKey?: Maybe<Scalars['ID']['output']>;
  /** For a proposal, or for its trial. */
  proposal?: Maybe<Scalars['Int']['output']>;
  /** The whole record after this commit: the keys that name it, and each field that `differences` would show. Null once deleted. */
  record?: Maybe<Scalars['JSONObject']['output']>;
  /** For a snippet. */
  snippetKey?: Maybe<Scalars['ID']['output']>;
  /** Its task. */
  taskKey?: Maybe<Scalars['ID']['output']>;
  /** The versions that a blueprint's or a profile's differences name by their hash. */
  versions: Array<BlueprintVersion>;
  /** For a webhook. */
  webhookKey?: Maybe<Scalars['ID']['output']>;
};

/** What happened to a record. */
export type ChangeAction =
  /** It is new. */
  | 'CREATED'
  /** It is gone. */
  | 'DELETED'
  /** Some of its fields changed. */
  | 'UPDATED';

/** A page of `Change` items. */
export type ChangeConnection = {
  __typename?: 'ChangeConnection';
  /** The items, each with its cursor. */
  edges: Array<ChangeEdge>;
  /** The items. */
  nodes: Array<Change>;
  /** How to go on. */
  pageInfo: PageInfo;
  /** How many match, on all pages. */
  totalCount: Scalars['Int']['output'];
};

/** How many records of one kind a commit created, updated and deleted. */
export type ChangeCount = {
  __typename?: 'ChangeCount';
  /** How many are new. */
  created: Scalars['Int']['output'];
  /** How many are gone. */
  deleted: Scalars['Int']['output'];
  /** The kind of record. */
  kind: ChangeKind;
  /** Their project, if all are in the same. */
  projectKey?: Maybe<Scalars['ID']['output']>;
  /** How many have changed. */
  updated: Scalars['Int']['output'];
};

/** A `Change` with its place in the order. */
export type ChangeEdge = {
  __typename?: 'ChangeEdge';
  /** Pass it as `after` for the items behind this one. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: Change;
};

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
  note?: InputMaybe<Scalars['String']['input']>;
  /** The proposal's number. */
  proposal: Scalars['Int']['input'];
};

/** One transaction in the change log. */
export type Commit = {
  __typename?: 'Commit';
  /** The name of whoever wrote it, which anyone may have. Empty once all its changes are erased. */
  actor: Scalars['String']['output'];
  /** The `id` of the `Actor` that `actor` names. Null where only a name was kept, as by an earlier release. */
  actorId?: Maybe<Scalars['ID']['output']>;
  /** What kind of bearer that was. Null without an `actorId`. */
  actorKind?: Maybe<ActorKind>;
  /** When it was written. */
  at: Scalars['DateTime']['output'];
  /** Those of its changes that the caller may see, and asked for. */
  changes: ChangeConnection;
  /** Its `changes`, counted by kind. It sums up a commit that is too large to read. */
  counts: Array<ChangeCount>;
  /** True where that proposal was released without its approvals. */
  forced: Scalars['Boolean']['output'];
  /** The writer's reason. Null to a token that can't see all that the commit changed, and for a global commit to a limited token with `hidePrompts`. */
  note?: Maybe<Scalars['String']['output']>;
  /** The proposal that it released, if the caller may see that. */
  proposal?: Maybe<Scalars['Int']['output']>;
  /** Its number. Pass it as `after` to go on from here. */
  revision: Scalars['Revision']['output'];
};


/** One transaction in the change log. */
export type CommitChangesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** A page of `Commit` items. */
export type CommitConnection = {
  __typename?: 'CommitConnection';
  /** The items, each with its cursor. */
  edges: Array<CommitEdge>;
  /** The items. */
  nodes: Array<Commit>;
  /** How to go on. */
  pageInfo: PageInfo;
  /** How many match, on all pages. */
  totalCount: Scalars['Int']['output'];
};

/** A `Commit` with its place in the order. */
export type CommitEdge = {
  __typename?: 'CommitEdge';
  /** Pass it as `after` for the items behind this one. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: Commit;
};

/** One step in the past of one effective configuration. */
export type ConfigChange = {
  __typename?: 'ConfigChange';
  /** The commit, with all of its changes that the caller may see. */
  commit: Commit;
  /** What it changed in how the agent runs. Empty where a nearer layer hid the change, for example. */
  differences: Array<Difference>;
  /** The step after, to pass as `asOf`. Null for the last. */
  next?: Maybe<Scalars['Revision']['output']>;
  /** The step before, to pass as `asOf`. Null for the first. */
  previous?: Maybe<Scalars['Revision']['output']>;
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
  expiresInSeconds?: InputMaybe<Scalars['Int']['input']>;
  /** Blueprints' prompts and front matter, and the instructions of global layers, read as null everywhere. With a limit to projects, so do the notes of global commits. Unless given, true for a PROVISIONER, and for a VIEWER or an EDITOR that is limited to projects. */
  hidePrompts?: InputMaybe<Scalars['Boolean']['input']>;
  /** Leaves the replaced token working until it is revoked. */
  keepReplaced?: InputMaybe<Scalars['Boolean']['input']>;
  /** Who holds it. The history shows this as the actor. */
  name: Scalars['String']['input'];
  /** The host's own id of the person who holds it. Tokens that one maker made for the same person are one `Actor`. */
  person?: InputMaybe<Scalars['String']['input']>;
  /** Limits it to these projects, which must exist. To it no others do, and it writes nothing global. For a PROVISIONER: the projects that it acts on besides those that it makes. */
  projects?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** The `id` of a token of the same role that this one takes over from, and which is revoked. The new one is the same `Actor`, has its `projects` and `hidePrompts` unless given, and keeps a PROVISIONER's projects and tokens. */
  replaces?: InputMaybe<Scalars['ID']['input']>;
  /** What it may do. */
  role: Role;
};

/** The input of `deleteBlueprint`. */
export type DeleteBlueprintInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** Deletes its profiles too, and takes it out of overrides. Otherwise `IN_USE` when it has any. */
  force?: InputMaybe<Scalars['Boolean']['input']>;
  /** The blueprint's key. */
  key: Scalars['ID']['input'];
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: InputMaybe<Scalars['Int']['input']>;
};

/** The input of `deleteList`. */
export type DeleteListInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** Deletes it with its tasks, and cancels their runs. Otherwise `IN_USE` when it has any. */
  force?: InputMaybe<Scalars['Boolean']['input']>;
  /** The list's key. */
  key: Scalars['ID']['input'];
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The project's key. */
  project: Scalars['ID']['input'];
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: InputMaybe<Scalars['Int']['input']>;
};

/** The result of a deletion. */
export type DeletePayload = Payload & {
  __typename?: 'DeletePayload';
  /** False when there was nothing to delete, or the deletion was refused. A dry run says what would happen. */
  deleted: Scalars['Boolean']['output'];
  /** Why the write was refused. With any, nothing was written. */
  errors: Array<Problem>;
  /** What the write does, or on a dry run would do. Worked out only when selected. Null when refused. For a write into a proposal, what releasing all of that would do. */
  impact?: Maybe<Impact>;
  /** A revision that includes this write, for `atLeast`. Null when refused, and on a dry run. */
  revision?: Maybe<Scalars['Revision']['output']>;
  /** What deserves a look, though the write worked. */
  warnings: Array<Problem>;
};

/** The input of `deleteProfile`. */
export type DeleteProfileInput = {
  /** The blueprint's key. */
  blueprint: Scalars['ID']['input'];
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** Deletes it although overrides choose it. They fall back to the default profile. Otherwise `IN_USE`. */
  force?: InputMaybe<Scalars['Boolean']['input']>;
  /** The profile's key. */
  key: Scalars['ID']['input'];
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The project's key. Omit it for a global profile. */
  project?: InputMaybe<Scalars['ID']['input']>;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: InputMaybe<Scalars['Int']['input']>;
};

/** The input of `deleteProject`. */
export type DeleteProjectInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** Deletes it with its lists, tasks and profiles, and cancels its runs. Otherwise `IN_USE` when it has any. */
  force?: InputMaybe<Scalars['Boolean']['input']>;
  /** The project's key. */
  key: Scalars['ID']['input'];
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
};

/** The input of `deleteSnippet`. */
export type DeleteSnippetInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** Deletes it although texts include it, and the projects' own texts with it. The includes stay as written. Otherwise `IN_USE`. */
  force?: InputMaybe<Scalars['Boolean']['input']>;
  /** The snippet's key. */
  key: Scalars['ID']['input'];
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** For a project's own text, its key. Omit it for the global text. */
  project?: InputMaybe<Scalars['ID']['input']>;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: InputMaybe<Scalars['Int']['input']>;
};

/** The input of `deleteTask`. */
export type DeleteTaskInput = {
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** Cancels its run. Otherwise `TASK_RUNNING` while it runs. */
  force?: InputMaybe<Scalars['Boolean']['input']>;
  /** The task's key. */
  key: Scalars['ID']['input'];
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The project's key. */
  project: Scalars['ID']['input'];
};

/** The input of `deleteWebhook`. */
export type DeleteWebhookInput = {
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** The webhook's key. */
  key: Scalars['ID']['input'];
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
};

/** One field that changed. */
export type Difference = {
  __typename?: 'Difference';
  /** Its new value. */
  after?: Maybe<Scalars['JSON']['output']>;
  /** Its earlier value. */
  before?: Maybe<Scalars['JSON']['output']>;
  /** The field, as a JSON Pointer. */
  path: Scalars['String']['output'];
  /** The side on which a setting or a parameter is set to null. Any other null means not set. */
  setToNull?: Maybe<DifferenceSide>;
};

/** One side of a difference. */
export type DifferenceSide =
  /** The new value. */
  | 'AFTER'
  /** The earlier value. */
  | 'BEFORE';

/** The input of `duplicateProfile`. */
export type DuplicateProfileInput = {
  /** The blueprint's key. */
  blueprint: Scalars['ID']['input'];
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** Refuses the write with `CONFLICT` unless the global profile with this key is at this revision. For a project's write that builds on that profile. */
  expectedGlobalRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** The original's key. In a project, it may be a global profile's. */
  key: Scalars['ID']['input'];
  /** The copy's name. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** The copy's key. `KEY_TAKEN` if a profile here has it. */
  newKey: Scalars['ID']['input'];
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The project that gets the copy. Omit it for a global profile. */
  project?: InputMaybe<Scalars['ID']['input']>;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: InputMaybe<Scalars['Int']['input']>;
};

/** What an agent runs with, and why. It holds no `Node`, so it can't overwrite records in a client's cache. */
export type EffectiveConfig = {
  __typename?: 'EffectiveConfig';
  /** Null when nothing chooses one. */
  agent?: Maybe<ResolvedAgent>;
  /** The blueprint's prompt. */
  basePrompt?: Maybe<Scalars['String']['output']>;
  /** The list's commit type. Null without a list. */
  commitType?: Maybe<Scalars['String']['output']>;
  /** The tools it may never use. */
  disallowedTools: Array<Scalars['String']['output']>;
  /** False when the agent is switched off in this project. */
  enabled: Scalars['Boolean']['output'];
  /** The models to try in turn when `model` fails. */
  fallbackModels: Array<Scalars['String']['output']>;
  /** Equal for two configurations exactly when an agent would run the same way with either. */
  hash: Scalars['String']['output'];
  /** What the layers append, joined by blank lines. */
  instructions?: Maybe<Scalars['String']['output']>;
  /** The turns that come after the system prompt and before the caller's own. */
  messages: Array<Message>;
  /** Null when no layer sets one. */
  model?: Maybe<Scalars['String']['output']>;
  /** True when the agent's file has a `PreToolUse` hook. Reins passes on no hooks, so launch it only with your own. */
  needsHooks: Scalars['Boolean']['output'];
  /** For each path that some layer sets: where its value came from, and what it hides. */
  origins: Array<Origin>;
  /** A JSON Schema for the model's answer, as the blueprint gives it. */
  outputSchema?: Maybe<Scalars['JSONObject']['output']>;
  /** What the model is called with. It holds only what some layer sets. */
  parameters: Scalars['JSONObject']['output'];
  /** Claude Code's `plan` or `dontAsk`, from the agent's file. A mode that allows more is never passed on. */
  permissionMode?: Maybe<Scalars['String']['output']>;
  /** What is wrong with it. An error refuses a run. */
  problems: Array<Problem>;
  /** The same text, piece by piece. */
  promptParts: Array<PromptPart>;
  /** A revision at which this was the answer. */
  revision: Scalars['Revision']['output'];
  /** `basePrompt`, a blank line, `instructions`. Null when there is neither, or a part is hidden from this token. */
  systemPrompt?: Maybe<Scalars['String']['output']>;
  /** What `hash` would be with no variables passed. */
  templateHash: Scalars['String']['output'];
  /** The tools it may use. Null means no restriction. */
  tools?: Maybe<Array<Scalars['String']['output']>>;
  /** The oldest trial that would change this request's `templateHash`. Null where none would, with `proposal` or `beneath`, and in a run. */
  trial?: Maybe<TrialAssignment>;
  /** The agent's settings, merged. A secret reads as `{ "$secret": "…" }`. */
  values: Scalars['JSONObject']['output'];
  /** The same, with secrets in plain text, for RUNNER and ADMIN. Null with `asOf`, for a run that is no longer running, and in an event whose settings have changed since. */
  valuesWithSecrets?: Maybe<Scalars['JSONObject']['output']>;
  /** The names that the blueprint declares: all that a client needs to fill the text itself. */
  variables: Array<Scalars['String']['output']>;
  /** The list's working directory. */
  workingDir?: Maybe<Scalars['String']['output']>;
};

/** The result of an erasure. */
export type ErasePayload = Payload & {
  __typename?: 'ErasePayload';
  /** The same for changes in the history. */
  changes?: Maybe<Scalars['Int']['output']>;
  /** False while it is still being deleted, which `erasures` follows. Null on a dry run. */
  done?: Maybe<Scalars['Boolean']['output']>;
  /** Why the write was refused. With any, nothing was written. */
  errors: Array<Problem>;
  /** A revision that includes this write, for `atLeast`. Null when refused, and on a dry run. */
  revision?: Maybe<Scalars['Revision']['output']>;
  /** How many runs go, or on a dry run would. */
  runs?: Maybe<Scalars['Int']['output']>;
  /** What deserves a look, though the write worked. */
  warnings: Array<Problem>;
};

/** The input of `eraseProject`. */
export type EraseProjectInput = {
  /** The key again. */
  confirm: Scalars['String']['input'];
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** The project's key. */
  key: Scalars['ID']['input'];
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
};

/** The input of `eraseSubject`. */
export type EraseSubjectInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Only in the projects that have had this key. Without it, in all. */
  project?: InputMaybe<Scalars['ID']['input']>;
  /** Exactly as the runs have it. */
  subject: Scalars['String']['input'];
};

/** What is left of something that was erased. It never says whose runs those were. */
export type Erasure = {
  __typename?: 'Erasure';
  /** How many changes it took out of the history. */
  changes: Scalars['Int']['output'];
  /** Whether all of it is deleted, so that a backup holds no trace. No reader sees it either way. */
  done: Scalars['Boolean']['output'];
  /** When. */
  erasedAt: Scalars['DateTime']['output'];
  /** Whose token asked for it. */
  erasedBy: Scalars['String']['output'];
  /** What it took. */
  kind: ErasureKind;
  /** Null for a subject's runs in all projects. */
  projectKey?: Maybe<Scalars['ID']['output']>;
  /** Its commit. */
  revision: Scalars['Revision']['output'];
  /** How many runs it took. */
  runs: Scalars['Int']['output'];
};

/** A page of `Erasure` items. */
export type ErasureConnection = {
  __typename?: 'ErasureConnection';
  /** The items, each with its cursor. */
  edges: Array<ErasureEdge>;
  /** The items. */
  nodes: Array<Erasure>;
  /** How to go on. */
  pageInfo: PageInfo;
  /** How many match, on all pages. */
  totalCount: Scalars['Int']['output'];
};

/** A `Erasure` with its place in the order. */
export type ErasureEdge = {
  __typename?: 'ErasureEdge';
  /** Pass it as `after` for the items behind this one. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: Erasure;
};

/** What an erasure took. */
export type ErasureKind =
  /** A project, with all that was ever in it. */
  | 'PROJECT'
  /** One person's runs. */
  | 'SUBJECT';

/** An event that starts or ends an agent's work. Reins shows it, and never sends it. */
export type EventSpec = {
  __typename?: 'EventSpec';
  /** What it means. */
  description?: Maybe<Scalars['String']['output']>;
  /** What steps call it. */
  name: Scalars['String']['output'];
  /** The JSON Schema of what it carries. */
  schema?: Maybe<Scalars['JSONObject']['output']>;
};

/** An event that starts or ends an agent's work. Reins shows it, and never sends it. */
export type EventSpecInput = {
  /** What it means. */
  description?: InputMaybe<Scalars['String']['input']>;
  /** What steps call it. */
  name: Scalars['String']['input'];
  /** The JSON Schema of what it carries. */
  schema?: InputMaybe<Scalars['JSONObject']['input']>;
};

/** The input of `finishRun`. */
export type FinishRunInput = {
  /** What went wrong. */
  error?: InputMaybe<RunErrorInput>;
  /** The run's id. */
  id: Scalars['ID']['input'];
  /** Merged into the run's, key by key at the top level. */
  metadata?: InputMaybe<Scalars['JSONObject']['input']>;
  /** How it ended. */
  outcome: RunOutcome;
  /** Each replaces one of the same name. */
  scores?: InputMaybe<Array<ScoreInput>>;
  /** All of the run's, with an entry for each model or call. */
  usage?: InputMaybe<Array<UsageInput>>;
};

/** Ends a trial once a metric's whole interval is worse than it allows. */
export type Guard = {
  __typename?: 'Guard';
  /** `failureRate`, `durationMs`, `cost`, `tokens` or `score:<name>`. */
  metric: Scalars['String']['output'];
  /** 0.2 lets the metric be worse by a fifth of the control's mean. */
  tolerance: Scalars['Float']['output'];
};

/** A guard to set. */
export type GuardInput = {
  /** `failureRate`, `durationMs`, `cost`, `tokens` or `score:<name>`. */
  metric: Scalars['String']['input'];
  /** 0.2 lets the metric be worse by a fifth of the control's mean. 0 unless given. */
  tolerance?: InputMaybe<Scalars['Float']['input']>;
};

/** The input of `heartbeat`. */
export type HeartbeatInput = {
  /** The blueprint's key. */
  blueprint: Scalars['ID']['input'];
  /** How long this counts as online. 60 unless given. */
  ttlSeconds?: InputMaybe<Scalars['Int']['input']>;
  /** The version that `registerBlueprint` returned. */
  version: Scalars['String']['input'];
};

/** A Lucide icon, drawn with strokes on a 24 by 24 grid. */
export type Icon = {
  __typename?: 'Icon';
  /** Such as `search-code`. */
  name: Scalars['String']['output'];
  /** SVG shapes, as `[element, attributes]` pairs. */
  shapes: Scalars['JSON']['output'];
};

/** What a write does to the effective configurations of the projects, lists and stored tasks that it reaches. Each counts with the agent that it chooses. Where the write is for one agent, the projects, list or task that it is written for also count with that agent. A snippet is for each agent that includes it. */
export type Impact = {
  __typename?: 'Impact';
  /** How many configurations get another `hash`. */
  changed: Scalars['Int']['output'];
  /** Pairs of a project and an agent that is on there whose config changes, when a worker names that agent. */
  changedAgents: Scalars['Int']['output'];
  /** How many projects the changed ones are in. */
  changedProjects: Scalars['Int']['output'];
  /** How many stored tasks are among the changed. */
  changedTasks: Scalars['Int']['output'];
  /** How many a nearer layer keeps as they were. */
  shielded: Scalars['Int']['output'];
  /** How many stored tasks are among the shielded. */
  shieldedTasks: Scalars['Int']['output'];
  /** The first of those that change: projects, then lists, then tasks. */
  targets: Array<ImpactTarget>;
};


/** What a write does to the effective configurations of the projects, lists and stored tasks that it reaches. Each counts with the agent that it chooses. Where the write is for one agent, the projects, list or task that it is written for also count with that agent. A snippet is for each agent that includes it. */
export type ImpactTargetsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** One effective configuration that a write changes. */
export type ImpactTarget = {
  __typename?: 'ImpactTarget';
  /** Its agent, after the write. */
  blueprintKey?: Maybe<Scalars['ID']['output']>;
  /** What changes: `/agent`, `/enabled`, `/model`, `/fallbackModels`, `/parameters/…`, `/basePrompt`, `/instructions`, `/messages`, `/outputSchema`, `/tools`, `/disallowedTools`, `/permissionMode`, `/needsHooks`, `/values/…`, `/workingDir` or `/commitType`. */
  differences: Array<Difference>;
  /** Its list, or its task's list. */
  listKey?: Maybe<Scalars['ID']['output']>;
  /** Its project. */
  projectKey?: Maybe<Scalars['ID']['output']>;
  /** Its task. */
  taskKey?: Maybe<Scalars['ID']['output']>;
};

/** One layer of the cascade. */
export type Layer = {
  __typename?: 'Layer';
  /** The key of its project, blueprint, profile, list or task, or the retired model. */
  key?: Maybe<Scalars['ID']['output']>;
  /** Which layer. */
  kind: LayerKind;
  /** The commit that last wrote any of it. 0 for the request. `setIn` names the one that set a value. */
  revision: Scalars['Revision']['output'];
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

/** A list or its override changed. */
export type ListEvent = {
  __typename?: 'ListEvent';
  /** The list's key. */
  key: Scalars['ID']['output'];
  /** The list, with all that it leads to, as that commit left it. Null once deleted. */
  list?: Maybe<TaskList>;
  /** The commit. */
  revision: Scalars['Revision']['output'];
};

/** The result of saving a list. */
export type ListPayload = Payload & {
  __typename?: 'ListPayload';
  /** Why the write was refused. With any, nothing was written. */
  errors: Array<Problem>;
  /** As stored, also after `CONFLICT`. */
  list?: Maybe<TaskList>;
  /** A revision that includes this write, for `atLeast`. Null when refused, and on a dry run. */
  revision?: Maybe<Scalars['Revision']['output']>;
  /** What deserves a look, though the write worked. */
  warnings: Array<Problem>;
};

/** A turn that comes after the system prompt, such as one half of a worked example. */
export type Message = {
  __typename?: 'Message';
  /** Null where prompts are hidden. */
  content?: Maybe<Scalars['String']['output']>;
  /** Whose turn it is. */
  role: MessageRole;
  /** The same text, cut where its snippets begin and end. */
  segments: Array<PromptSegment>;
};

/** A turn that comes after the system prompt. */
export type MessageInput = {
  /** Its text, which may hold includes and placeholders. */
  content: Scalars['String']['input'];
  /** Whose turn it is. */
  role: MessageRole;
};

/** Whose turn a message is. */
export type MessageRole =
  /** The model's. */
  | 'ASSISTANT'
  /** The person's, or the program's that calls the model. */
  | 'USER';

/** One metric in both arms. Each unit's runs are averaged first, and cancelled runs are left out. */
export type MetricComparison = {
  __typename?: 'MetricComparison';
  /** The control's mean. */
  control?: Maybe<Scalars['Float']['output']>;
  /** How many units that is of. */
  controlUnits: Scalars['Int']['output'];
  /** The upper bound of trial minus control, which holds however often it is read. Null where `noBounds` says why. */
  high?: Maybe<Scalars['Float']['output']>;
  /** True for a score. */
  higherIsBetter: Scalars['Boolean']['output'];
  /** The lower bound of trial minus control, which holds however often it is read. Null where `noBounds` says why. */
  low?: Maybe<Scalars['Float']['output']>;
  /** `failureRate`, `durationMs`, `cost`, `tokens` or `score:<name>`. */
  metric: Scalars['String']['output'];
  /** Null where it has bounds. */
  noBounds?: Maybe<NoBoundsReason>;
  /** Its guard's. Null without a guard. */
  tolerance?: Maybe<Scalars['Float']['output']>;
  /** The trial arm's mean. */
  trial?: Maybe<Scalars['Float']['output']>;
  /** The same for the trial arm. */
  trialUnits: Scalars['Int']['output'];
  /** `UNCLEAR` without bounds. */
  verdict: MetricVerdict;
};

/** What is known of the trial arm, against the control. */
export type MetricVerdict =
  /** The whole interval is on the better side. */
  | 'BETTER'
  /** It may be better or worse. That doesn't mean that it is no worse. */
  | 'UNCLEAR'
  /** The whole interval is on the worse side. */
  | 'WORSE';

/** A model on offer. */
export type Model = {
  __typename?: 'Model';
  /** For menus: the name without its provider. */
  label: Scalars['String']['output'];
  /** What it is for, such as `chat` or `embedding`. Null when LiteLLM doesn't say. */
  mode?: Maybe<Scalars['String']['output']>;
  /** What a layer's `model` holds. */
  name: Scalars['String']['output'];
  /** The price set in Reins, else LiteLLM's. Null when there is neither. */
  price?: Maybe<ModelPrice>;
  /** Of the price set in Reins, for `expectedRevision`. 0 when there is none. */
  priceRevision: Scalars['Revision']['output'];
  /** Null without a price. */
  priceSource?: Maybe<PriceSource>;
  /** The first part of a `provider/model` name. */
  provider?: Maybe<Scalars['String']['output']>;
};

/** The result of a write to a model's price. */
export type ModelPayload = Payload & {
  __typename?: 'ModelPayload';
  /** Why the write was refused. With any, nothing was written. */
  errors: Array<Problem>;
  /** As it is, also after `CONFLICT`. */
  model?: Maybe<Model>;
  /** A revision that includes this write, for `atLeast`. Null when refused, and on a dry run. */
  revision?: Maybe<Scalars['Revision']['output']>;
  /** What deserves a look, though the write worked. */
  warnings: Array<Problem>;
};

/** US dollars for a million tokens. */
export type ModelPrice = {
  __typename?: 'ModelPrice';
  /** For cached input tokens. Without it, they cost as much as the others. */
  cachedInput?: Maybe<Scalars['Float']['output']>;
  /** For input tokens that weren't cached. */
  input: Scalars['Float']['output'];
  /** For output tokens. */
  output: Scalars['Float']['output'];
};

/** US dollars for a million tokens. */
export type ModelPriceInput = {
  /** For cached input tokens. Without it, they cost as much as the others. */
  cachedInput?: InputMaybe<Scalars['Float']['input']>;
  /** For input tokens that weren't cached. */
  input: Scalars['Float']['input'];
  /** For output tokens. */
  output: Scalars['Float']['input'];
};

/** A model, and where it is named. */
export type ModelUsage = {
  __typename?: 'ModelUsage';
  /** How many places name it. */
  count: Scalars['Int']['output'];
  /** Whether `models` lists it. */
  known: Scalars['Boolean']['output'];
  /** Its name. */
  model: Scalars['String']['output'];
  /** The first of them, from the furthest layer to the nearest. */
  places: Array<Place>;
  /** Set once it is retired. That model may be retired in turn. */
  replacedBy?: Maybe<Scalars['String']['output']>;
  /** The commit that set `replacedBy`, or 0 without one. For `expectedRevision` in `replaceModel`. */
  replacementRevision: Scalars['Revision']['output'];
};


/** A model, and where it is named. */
export type ModelUsagePlacesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type Mutation = {
  __typename?: 'Mutation';
  /** Stores what a document has changed since it was last applied, in one commit: all of it or nothing, and by the rules of a direct write. What only someone else has changed stays, with a `DRIFT` warning, and what both have is a `CONFLICT`. Stored secrets stay. A task that was deleted is left out, with a `TASK_DELETED` warning. A problem's `path` points into the document. */
  applyConfig: BulkPayload;
  /** Gives a proposal up, and ends its trial. It takes the right to make each of its changes. */
  closeProposal: ProposalPayload;
  /** Makes a token. A PROVISIONER makes only VIEWER and EDITOR tokens for its projects, which get its `hidePrompts` and expire no later than it does. */
  createToken: TokenPayload;
  /** Deletes a blueprint that is offline, whose file is gone, or that was pushed. Otherwise `IN_USE`. A code agent takes ADMIN. */
  deleteBlueprint: DeletePayload;
  /** Deletes a list and its override. */
  deleteList: DeletePayload;
  /** Deletes a profile. It switches no agent on or off. */
  deleteProfile: DeletePayload;
  /** Deletes a project. One made later under the same key inherits nothing from it, so one with locks, `allowedModels` or a lowered quota takes ADMIN. */
  deleteProject: DeletePayload;
  /** Deletes a snippet, or a project's own text for one. */
  deleteSnippet: DeletePayload;
  /** Deletes a task and its override. Only `saveTask`, `syncBoard` or a revert brings it back. */
  deleteTask: DeletePayload;
  /** Deletes a webhook with its URL, secret and attempts. For ADMIN only. */
  deleteWebhook: DeletePayload;
  /** Creates a profile that resolves as another does, what that one inherits included. Warns with `NOT_COPIED` of each value that differs, such as a secret, and with `LOCK_REMOVED` of each lock that the copy lacks. `expectedRevision` is the original's. */
  duplicateProfile: ProfilePayload;
  /** Erases a project, live or deleted, and each earlier one with its key: its records, secrets, runs and history, and the tokens that opened only it. It can't be undone. */
  eraseProject: ErasePayload;
  /** Erases one person's runs, with their variables and their history. A run that started earlier and is recorded later is left out. It can't be undone. */
  eraseSubject: ErasePayload;
  /** Ends a run, and frees its task. Repeating the outcome is fine, and changing it is `CONFLICT`. */
  finishRun: RunPayload;
  /** Keeps a worker's version alive. After `NOT_FOUND`, register it again. */
  heartbeat: BlueprintPayload;
  /** Stores runs that are over, in one commit. A run that is at fault is left out, and the others are stored. It is safe to repeat. */
  recordRuns: RecordRunsPayload;
  /** Stores a whole definition, and counts as its first heartbeat. Of the versions that are alive, the one first registered last is current. */
  registerBlueprint: BlueprintPayload;
  /** Makes a proposal's changes in one commit, all or nothing, and ends its trial. It takes the right to make each of them. Refused with its `blockers`. */
  releaseProposal: ProposalPayload;
  /** Starts a run's lease afresh. `LEASE_LOST` once it has run out, or the run is over. */
  renewRun: RunPayload;
  /** Retires a model: whichever layer names `from`, a blueprint or a locked one too, configurations get `to`. No layer is rewritten. */
  replaceModel: BulkPayload;
  /** Puts back what a commit replaced, as a new commit: all of it or nothing, and by the rules of a direct write. Later changes to other fields stay. `NOT_REVERTIBLE` for a run, a token, a webhook, an erasure, a trial, or the version of a code agent or a catalog file. */
  revert: BulkPayload;
  /** Approves a proposal, asks for changes, or comments. An approval that wouldn't count, such as an author's, is refused with the reason. */
  reviewProposal: ProposalPayload;
  /** Ends a token and its open subscriptions, on every replica. A PROVISIONER's tokens end with it, unless one that replaces it still works. */
  revokeToken: TokenPayload;
  /** Creates or updates a list. */
  saveList: ListPayload;
  /** Creates or updates a profile. */
  saveProfile: ProfilePayload;
  /** Creates a project, renames it or sets its quota. */
  saveProject: ProjectPayload;
  /** Makes a proposal, or changes its title or description. Writes with `proposal` then go into it. */
  saveProposal: ProposalPayload;
  /** Creates or updates a snippet, or a project's own text for one. A circle of includes, more than five levels, and a text that would expand past the limit on a prompt are refused. */
  saveSnippet: SnippetPayload;
  /** Creates, renames or moves a task. */
  saveTask: TaskPayload;
  /** Creates or changes a webhook, and ends its wait for a retry. For ADMIN only. */
  saveWebhook: WebhookPayload;
  /** Scores a run, at any time. Name it by `id`, or by its `project` and `idempotencyKey`. */
  scoreRun: RunPayload;
  /** Switches an agent on or off in a project. It creates no profile. */
  setAgentEnabled: ProjectPayload;
  /** Sets what every project inherits. */
  setGlobalOverride: OverridePayload;
  /** Sets what a list's tasks run with. */
  setListOverride: OverridePayload;
  /** Sets what a model costs, for usage that is stored from now on. Earlier runs keep their cost. */
  setModelPrice: ModelPayload;
  /** Sets a project's defaults. An agent's own model and its profiles beat them. */
  setProjectOverride: OverridePayload;
  /** Sets the global rule or a project's. A direct write of what it covers is then refused with `REVIEW_REQUIRED`. */
  setReviewRule: ReviewRulePayload;
  /** Sets what one task runs with, and stores the task if it is new. Refused with `TASK_RUNNING` while it runs, and with `NOT_FOUND` once it is deleted. */
  setTaskOverride: OverridePayload;
  /** Starts a trial, or changes the one under way. It takes the approvals and the rights of a release, and warns with `TRIALS_OVERLAP`. Other projects or another percent start the results afresh. */
  setTrial: ProposalPayload;
  /** Settles one of an open proposal's conflicts. Like any edit, it outdates the approvals. */
  settleConflict: ProposalPayload;
  /** Revokes the caller's token if it comes from a sign-in. It leaves any other, which may be shared. */
  signOut: SignOutPayload;
  /** Resolves a configuration and freezes it in a run. Refused when the configuration has an error or lacks a variable, with `AGENT_DISABLED`, with `TASK_RUNNING`, and with `NOT_FOUND` for a task that was deleted. In an arm of a trial, the first two are stored as a failed run. */
  startRun: RunPayload;
  /** Puts everyone back on the control, and leaves the proposal open. It needs no approval, and takes the right to make one of the changes. */
  stopTrial: ProposalPayload;
  /** Makes a project's lists and tasks match the host's, in one commit, or in none when nothing differs. It sets names, titles and which list a task is in, and edits no override. */
  syncBoard: SyncBoardPayload;
  /** Sends a test now, also to a webhook that is off. If it fails, that is the warning `DELIVERY_FAILED`. For ADMIN only. */
  testWebhook: WebhookPayload;
  /** Takes one record's change out of an open proposal. */
  withdrawChange: ProposalPayload;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationApplyConfigArgs = {
  input: ApplyConfigInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationCloseProposalArgs = {
  input: CloseProposalInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationCreateTokenArgs = {
  input: CreateTokenInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationDeleteBlueprintArgs = {
  input: DeleteBlueprintInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationDeleteListArgs = {
  input: DeleteListInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationDeleteProfileArgs = {
  input: DeleteProfileInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationDeleteProjectArgs = {
  input: DeleteProjectInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationDeleteSnippetArgs = {
  input: DeleteSnippetInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationDeleteTaskArgs = {
  input: DeleteTaskInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationDeleteWebhookArgs = {
  input: DeleteWebhookInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationDuplicateProfileArgs = {
  input: DuplicateProfileInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationEraseProjectArgs = {
  input: EraseProjectInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationEraseSubjectArgs = {
  input: EraseSubjectInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationFinishRunArgs = {
  input: FinishRunInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationHeartbeatArgs = {
  input: HeartbeatInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationRecordRunsArgs = {
  input: RecordRunsInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationRegisterBlueprintArgs = {
  input: RegisterBlueprintInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationReleaseProposalArgs = {
  input: ReleaseProposalInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationRenewRunArgs = {
  input: RenewRunInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationReplaceModelArgs = {
  input: ReplaceModelInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationRevertArgs = {
  input: RevertInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationReviewProposalArgs = {
  input: ReviewProposalInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationRevokeTokenArgs = {
  input: RevokeTokenInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationSaveListArgs = {
  input: SaveListInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationSaveProfileArgs = {
  input: SaveProfileInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationSaveProjectArgs = {
  input: SaveProjectInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationSaveProposalArgs = {
  input: SaveProposalInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationSaveSnippetArgs = {
  input: SaveSnippetInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationSaveTaskArgs = {
  input: SaveTaskInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationSaveWebhookArgs = {
  input: SaveWebhookInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationScoreRunArgs = {
  input: ScoreRunInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationSetAgentEnabledArgs = {
  input: SetAgentEnabledInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationSetGlobalOverrideArgs = {
  input: SetGlobalOverrideInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationSetListOverrideArgs = {
  input: SetListOverrideInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationSetModelPriceArgs = {
  input: SetModelPriceInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationSetProjectOverrideArgs = {
  input: SetProjectOverrideInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationSetReviewRuleArgs = {
  input: SetReviewRuleInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationSetTaskOverrideArgs = {
  input: SetTaskOverrideInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationSetTrialArgs = {
  input: SetTrialInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationSettleConflictArgs = {
  input: SettleConflictInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationSignOutArgs = {
  input: SignOutInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationStartRunArgs = {
  input: StartRunInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationStopTrialArgs = {
  input: StopTrialInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationSyncBoardArgs = {
  input: SyncBoardInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationTestWebhookArgs = {
  input: TestWebhookInput;
};


/** Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`. */
export type MutationWithdrawChangeArgs = {
  input: WithdrawChangeInput;
};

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

/** A stored thing that `node` can fetch. Arguments take its `key`, the host's own name for it. */
export type Node = {
  /** Opaque, and unique across the service. */
  id: Scalars['ID']['output'];
};

/** Where one value came from, and what it hides. */
export type Origin = {
  __typename?: 'Origin';
  /** Every layer that sets this path, nearest first. */
  candidates: Array<Candidate>;
  /** `/agent`, `/model`, `/fallbackModels`, `/instructions`, a parameter as `/parameters/<name>` or `/parameters/providerOptions/<provider>/<option>`, or a setting as `/values/…`. */
  path: Scalars['String']['output'];
};

/** What one scope sets. An override that sets nothing, or only `keepInherited`, is deleted. */
export type Override = {
  __typename?: 'Override';
  /** The agent. Null inherits. */
  agent?: Maybe<AgentChoice>;
  /** The only models that others than ADMIN may store in a project's override, profiles, lists and tasks, where they can't set `providerOptions` either. Only the global override and a project's have a list, and both apply. Null allows all. */
  allowedModels?: Maybe<Array<Scalars['String']['output']>>;
  /** The models to try in turn when `model` fails. Null inherits, and an empty list means none. */
  fallbackModels?: Maybe<Array<Scalars['String']['output']>>;
  /** Text appended to the blueprint's prompt. Null inherits. */
  instructions?: Maybe<Scalars['String']['output']>;
  /** Whether these instructions come after the inherited ones, instead of replacing them. */
  keepInherited: Scalars['Boolean']['output'];
  /** JSON Pointers to what nearer layers can't change. */
  locks: Array<Scalars['String']['output']>;
  /** The model. Null inherits. */
  model?: Maybe<Scalars['String']['output']>;
  /** The parameters of the model call that it sets. One that is null drops the inherited value. */
  parameters: Scalars['JSONObject']['output'];
  /** The commit that last wrote it, for `expectedRevision`. */
  revision: Scalars['Revision']['output'];
  /** When it was last written. */
  updatedAt: Scalars['DateTime']['output'];
  /** Lists and tasks only: the settings that it sets, by blueprint key. */
  values: Scalars['JSONObject']['output'];
};

/** The result of setting an override. */
export type OverridePayload = Payload & {
  __typename?: 'OverridePayload';
  /** Why the write was refused. With any, nothing was written. */
  errors: Array<Problem>;
  /** What the write does, or on a dry run would do. Worked out only when selected. Null when refused. For a write into a proposal, what releasing all of that would do. */
  impact?: Maybe<Impact>;
  /** As stored, also after `CONFLICT`. Null once it sets nothing. */
  override?: Maybe<Override>;
  /** The project, list or task, so that a client's cache follows. Null for the global override. */
  owner?: Maybe<Node>;
  /** A revision that includes this write, for `atLeast`. Null when refused, and on a dry run. */
  revision?: Maybe<Scalars['Revision']['output']>;
  /** What deserves a look, though the write worked. */
  warnings: Array<Problem>;
};

/** The profile in which a project changes how an agent runs where no profile is chosen. */
export type OwnLayer = {
  __typename?: 'OwnLayer';
  /** What it inherits. */
  beneath: EffectiveConfig;
  /** Its key. While there is no `profile`, saving one under this key with `isDefault` changes only what that write sets. */
  key: Scalars['ID']['output'];
  /** The project's default profile, else its profile with the key of the global default. */
  profile?: Maybe<Profile>;
};

/** Where a page stands among the others. */
export type PageInfo = {
  __typename?: 'PageInfo';
  /** Pass it as `after` for the next page. Null on an empty page. */
  endCursor?: Maybe<Scalars['String']['output']>;
  /** Whether more follow this page. */
  hasNextPage: Scalars['Boolean']['output'];
  /** Whether this page was asked for with `after`. */
  hasPreviousPage: Scalars['Boolean']['output'];
  /** The first item's cursor. Null on an empty page. */
  startCursor?: Maybe<Scalars['String']['output']>;
};

/** The result of a write. */
export type Payload = {
  /** Why the write was refused. With any, nothing was written. */
  errors: Array<Problem>;
  /** A revision that includes this write, for `atLeast`. Null when refused, and on a dry run. */
  revision?: Maybe<Scalars['Revision']['output']>;
  /** What deserves a look, though the write worked. */
  warnings: Array<Problem>;
};

/** One field of one layer. */
export type Place = {
  __typename?: 'Place';
  /** For a blueprint, a profile or a setting. */
  blueprintKey?: Maybe<Scalars['ID']['output']>;
  /** Which layer. */
  layer: LayerKind;
  /** Its list, or its task's list. */
  listKey?: Maybe<Scalars['ID']['output']>;
  /** For a model: `/model`, `/fallbackModels/<index>`, or a setting as `/values/…`, which in a list or a task is `/values/<blueprint>/…`. For an include: `/prompt`, `/messages/<index>`, `/instructions` or `/text`. */
  path: Scalars['String']['output'];
  /** For a profile. */
  profileKey?: Maybe<Scalars['ID']['output']>;
  /** Its project. Null for a global layer. */
  projectKey?: Maybe<Scalars['ID']['output']>;
  /** For a snippet's text, whose layer is `GLOBAL` or `PROJECT`. */
  snippetKey?: Maybe<Scalars['ID']['output']>;
  /** Its task. */
  taskKey?: Maybe<Scalars['ID']['output']>;
};

/** Where a model's price comes from. */
export type PriceSource =
  /** The LiteLLM proxy, since Reins has no price of its own. */
  | 'LITELLM'
  /** `setModelPrice`, or a document. */
  | 'REINS';

/** Something wrong with a write, a file or a configuration. */
export type Problem = {
  __typename?: 'Problem';
  /** A stable word such as `CONFLICT`. The manual lists them all. */
  code: Scalars['String']['output'];
  /** The line in that file, counted from 1. */
  line?: Maybe<Scalars['Int']['output']>;
  /** What is wrong, and what to do. */
  message: Scalars['String']['output'];
  /** A JSON Pointer into the input or the configuration, or a file's path in its catalog folder. */
  path?: Maybe<Scalars['String']['output']>;
  /** Set where the same write may work after so many seconds. */
  retryAfter?: Maybe<Scalars['Int']['output']>;
  /** How bad it is. */
  severity: Severity;
};

/** An administrator's named configuration of one blueprint, global or for one project. */
export type Profile = Node & {
  __typename?: 'Profile';
  /** The global profile with the same key, which this project's profile lies over. Null for one keyed `default`, which follows the global default. */
  adapts?: Maybe<Profile>;
  /** The blueprint that it configures. */
  blueprint: Blueprint;
  /** Holds the agent at this version. Null inherits, and in the end follows the current one. */
  blueprintVersion?: Maybe<Scalars['String']['output']>;
  /** That version's number. */
  blueprintVersionNumber?: Maybe<Scalars['Int']['output']>;
  /** As stored. Null inherits. */
  description?: Maybe<Scalars['String']['output']>;
  /** Translated, and falling back to the blueprint's. */
  displayDescription: Scalars['String']['output'];
  /** Falling back to the blueprint's. */
  displayIcon: Scalars['String']['output'];
  /** Translated, and falling back to the blueprint's. */
  displayName: Scalars['String']['output'];
  /** The models to try in turn when `model` fails. Null inherits, and an empty list means none. */
  fallbackModels?: Maybe<Array<Scalars['String']['output']>>;
  /** A Lucide name, as stored. Null inherits. */
  icon?: Maybe<Scalars['String']['output']>;
  /** Opaque, and unique across the service. */
  id: Scalars['ID']['output'];
  /** Text appended to the blueprint's prompt. Null inherits. */
  instructions?: Maybe<Scalars['String']['output']>;
  /** True for one at most of a blueprint's profiles, in each project and among the global ones. */
  isDefault: Scalars['Boolean']['output'];
  /** Whether these instructions come after the inherited ones, instead of replacing them. */
  keepInherited: Scalars['Boolean']['output'];
  /** Unique for its blueprint, within its project or among the global profiles. */
  key: Scalars['ID']['output'];
  /** JSON Pointers to what nearer layers can't change. */
  locks: Array<Scalars['String']['output']>;
  /** The model. Null inherits. */
  model?: Maybe<Scalars['String']['output']>;
  /** As stored. Null inherits. */
  name?: Maybe<Scalars['String']['output']>;
  /** The parameters of the model call that it sets. One that is null drops the inherited value. */
  parameters: Scalars['JSONObject']['output'];
  /** What is wrong with its blueprint, or with its settings as merged at its own layer. */
  problems: Array<Problem>;
  /** Null for a global profile. */
  project?: Maybe<Project>;
  /** The commit that last wrote it, for `expectedRevision`. */
  revision: Scalars['Revision']['output'];
  /** Its name and description in other languages. */
  translations: Array<Translation>;
  /** When it was last written. */
  updatedAt: Scalars['DateTime']['output'];
  /** The settings that it sets, as stored. */
  values: Scalars['JSONObject']['output'];
};


/** An administrator's named configuration of one blueprint, global or for one project. */
export type ProfileDisplayDescriptionArgs = {
  locale?: InputMaybe<Scalars['String']['input']>;
};


/** An administrator's named configuration of one blueprint, global or for one project. */
export type ProfileDisplayNameArgs = {
  locale?: InputMaybe<Scalars['String']['input']>;
};

/** A page of `Profile` items. */
export type ProfileConnection = {
  __typename?: 'ProfileConnection';
  /** The items, each with its cursor. */
  edges: Array<ProfileEdge>;
  /** The items. */
  nodes: Array<Profile>;
  /** How to go on. */
  pageInfo: PageInfo;
  /** How many match, on all pages. */
  totalCount: Scalars['Int']['output'];
};

/** A `Profile` with its place in the order. */
export type ProfileEdge = {
  __typename?: 'ProfileEdge';
  /** Pass it as `after` for the items behind this one. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: Profile;
};

/** The result of saving a profile. */
export type ProfilePayload = Payload & {
  __typename?: 'ProfilePayload';
  /** Why the write was refused. With any, nothing was written. */
  errors: Array<Problem>;
  /** What the write does, or on a dry run would do. Worked out only when selected. Null when refused. For a write into a proposal, what releasing all of that would do. */
  impact?: Maybe<Impact>;
  /** As stored, also after `CONFLICT`. */
  profile?: Maybe<Profile>;
  /** A revision that includes this write, for `atLeast`. Null when refused, and on a dry run. */
  revision?: Maybe<Scalars['Revision']['output']>;
  /** What deserves a look, though the write worked. */
  warnings: Array<Problem>;
};

/** One of the host's projects. It holds lists, tasks, profiles and agent switches. */
export type Project = Node & {
  __typename?: 'Project';
  /** One agent. Null when there is no such blueprint. */
  agent?: Maybe<ProjectAgent>;
  /** The agents on offer, in the order of their keys. */
  agents: ProjectAgentConnection;
  /** The models that are in both its override's `allowedModels` and the global one's, with the replacements of retired ones. Null when neither has a list. */
  allowedModels?: Maybe<Array<Scalars['String']['output']>>;
  /** Opaque, and unique across the service. */
  id: Scalars['ID']['output'];
  /** The host's own name for it. */
  key: Scalars['ID']['output'];
  /** One list. Null when there is none. */
  list?: Maybe<TaskList>;
  /** Its lists, in the order of their keys. */
  lists: TaskListConnection;
  /** For people. */
  name: Scalars['String']['output'];
  /** What it sets. Null when nothing. */
  override?: Maybe<Override>;
  /** The commit that last wrote its key, name or quota. */
  revision: Scalars['Revision']['output'];
  /** Its quota, and how much of that is used. Null for every role but ADMIN. */
  storage?: Maybe<ProjectStorage>;
  /** One task. Null when it isn't stored. */
  task?: Maybe<Task>;
  /** Its stored tasks, in the order of their keys. */
  tasks: TaskConnection;
};


/** One of the host's projects. It holds lists, tasks, profiles and agent switches. */
export type ProjectAgentArgs = {
  blueprint: Scalars['ID']['input'];
};


/** One of the host's projects. It holds lists, tasks, profiles and agent switches. */
export type ProjectAgentsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  category?: InputMaybe<Scalars['String']['input']>;
  enabled?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  keys?: InputMaybe<Array<Scalars['ID']['input']>>;
  search?: InputMaybe<Scalars['String']['input']>;
  tag?: InputMaybe<Scalars['String']['input']>;
};


/** One of the host's projects. It holds lists, tasks, profiles and agent switches. */
export type ProjectListArgs = {
  key: Scalars['ID']['input'];
};


/** One of the host's projects. It holds lists, tasks, profiles and agent switches. */
export type ProjectListsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};


/** One of the host's projects. It holds lists, tasks, profiles and agent switches. */
export type ProjectTaskArgs = {
  key: Scalars['ID']['input'];
};


/** One of the host's projects. It holds lists, tasks, profiles and agent switches. */
export type ProjectTasksArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  keys?: InputMaybe<Array<Scalars['ID']['input']>>;
  list?: InputMaybe<Scalars['ID']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};

/** One blueprint, as one project sees it. */
export type ProjectAgent = {
  __typename?: 'ProjectAgent';
  /** The blueprint. */
  blueprint: Blueprint;
  /** What it runs with in this project, outside any list or task. */
  effectiveConfig: EffectiveConfig;
  /** The project's switch or, where that is unset, the blueprint's `enabledByDefault`. */
  enabled: Scalars['Boolean']['output'];
  /** What an editor of this agent, in this project, writes to. */
  ownLayer: OwnLayer;
  /** The project's own default profile. */
  profile?: Maybe<Profile>;
};

/** A page of `ProjectAgent` items. */
export type ProjectAgentConnection = {
  __typename?: 'ProjectAgentConnection';
  /** The items, each with its cursor. */
  edges: Array<ProjectAgentEdge>;
  /** The items. */
  nodes: Array<ProjectAgent>;
  /** How to go on. */
  pageInfo: PageInfo;
  /** How many match, on all pages. */
  totalCount: Scalars['Int']['output'];
};

/** A `ProjectAgent` with its place in the order. */
export type ProjectAgentEdge = {
  __typename?: 'ProjectAgentEdge';
  /** Pass it as `after` for the items behind this one. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: ProjectAgent;
};

/** A page of `Project` items. */
export type ProjectConnection = {
  __typename?: 'ProjectConnection';
  /** The items, each with its cursor. */
  edges: Array<ProjectEdge>;
  /** The items. */
  nodes: Array<Project>;
  /** How to go on. */
  pageInfo: PageInfo;
  /** How many match, on all pages. */
  totalCount: Scalars['Int']['output'];
};

/** A `Project` with its place in the order. */
export type ProjectEdge = {
  __typename?: 'ProjectEdge';
  /** Pass it as `after` for the items behind this one. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: Project;
};

/** The result of a write to a project. */
export type ProjectPayload = Payload & {
  __typename?: 'ProjectPayload';
  /** Why the write was refused. With any, nothing was written. */
  errors: Array<Problem>;
  /** What the write does, or on a dry run would do. Worked out only when selected. Null when refused. For a write into a proposal, what releasing all of that would do. */
  impact?: Maybe<Impact>;
  /** As stored, also after `CONFLICT`. */
  project?: Maybe<Project>;
  /** A revision that includes this write, for `atLeast`. Null when refused, and on a dry run. */
  revision?: Maybe<Scalars['Revision']['output']>;
  /** What deserves a look, though the write worked. */
  warnings: Array<Problem>;
};

/** What tokens that are limited to projects store in one. Bytes are floats, as an `Int` ends at 2 GiB. */
export type ProjectStorage = {
  __typename?: 'ProjectStorage';
  /** Past this, their writes are refused with `LIMIT_EXCEEDED`, unless they only remove or finish. */
  allowedBytes: Scalars['Float']['output'];
  /** The project's own quota, in MiB. Null where it has the server's. */
  quotaMb?: Maybe<Scalars['Int']['output']>;
  /** What their writes have added, history included, less the records that they removed. */
  usedBytes: Scalars['Float']['output'];
};

/** What one server can give another, as of one revision. */
export type Promotion = {
  __typename?: 'Promotion';
  /** All, in the order of their keys. */
  agents: Array<PromotionAgent>;
  /** Equal for the replicas of one database, and different for a copy of it. It changes when the database restarts, so don't keep it. */
  databaseId: Scalars['ID']['output'];
  /** As `exportConfig` gives it, but without tasks and prices. */
  document: Scalars['JSONObject']['output'];
  /** The pushed agents, each as an item for `blueprints` in `applyConfig`. */
  files: Array<Scalars['JSONObject']['output']>;
  /** That revision. */
  revision: Scalars['Revision']['output'];
};


/** What one server can give another, as of one revision. */
export type PromotionFilesArgs = {
  except?: InputMaybe<Array<Scalars['String']['input']>>;
};

/** An agent as it was at a promotion's revision. */
export type PromotionAgent = {
  __typename?: 'PromotionAgent';
  /** The blueprint's key. */
  key: Scalars['ID']['output'];
  /** How it got here. */
  origin: AgentOrigin;
  /** Its file is gone. */
  removed: Scalars['Boolean']['output'];
  /** Its hash, which is the same on every server. */
  version: Scalars['String']['output'];
};

/** One layer's share of a system prompt. */
export type PromptPart = {
  __typename?: 'PromptPart';
  /** Where it came from. */
  layer: Layer;
  /** Set when the text is a proposal's, or includes a snippet's text that is. */
  proposal?: Maybe<Scalars['Int']['output']>;
  /** The same text, cut where its snippets begin and end. */
  segments: Array<PromptSegment>;
  /** The commit that gave this layer this value. For a blueprint, the commit that first stored the version in use. Null for the request, and for a proposal's value. */
  setIn?: Maybe<Commit>;
  /** With snippets and placeholders filled in. Null when any of it is hidden from this token. */
  text?: Maybe<Scalars['String']['output']>;
};

/** A stretch of a text: the layer's own, or a snippet's. */
export type PromptSegment = {
  __typename?: 'PromptSegment';
  /** True where the project has its own text for that snippet. */
  isProjectText: Scalars['Boolean']['output'];
  /** Set when these words are a proposal's. */
  proposal?: Maybe<Scalars['Int']['output']>;
  /** The commit that gave the snippet, or else the layer, its text. */
  setIn?: Maybe<Commit>;
  /** The snippet that holds these words. Of nested ones, the innermost. Null for the layer's own. */
  snippetKey?: Maybe<Scalars['ID']['output']>;
  /** Null when hidden from this token. */
  text?: Maybe<Scalars['String']['output']>;
};

/** Any set of changes, held back until it is released. */
export type Proposal = Node & {
  __typename?: 'Proposal';
  /** What the caller has the right to do with it, as it stands. `blockers` may still hold that back. */
  actions: Array<ProposalAction>;
  /** Why the caller's approval wouldn't count. Null where it would, and once the proposal has ended. */
  approvalRefusal?: Maybe<Problem>;
  /** How many more it takes. */
  approvalsNeeded: Scalars['Int']['output'];
  /** Whoever made it, and everyone who wrote into it. */
  authors: Array<Actor>;
  /** What would refuse a release now: `NO_CHANGES`, `CONFLICT`, what locks, references and schemas say, `CHANGES_REQUESTED`, `REVIEW_REQUIRED`, and `NO_APPROVER` where too few could approve. */
  blockers: Array<Problem>;
  /** What it does to each record, from how that was when proposed. The global ones come first. */
  changes: ChangeConnection;
  /** Its fields that have changed since. Write each into it again, or use `settleConflict`. */
  conflicts: Array<ProposalConflict>;
  /** When it was made. */
  createdAt: Scalars['DateTime']['output'];
  /** More about it, as plain text. */
  description?: Maybe<Scalars['String']['output']>;
  /** The commit that last edited its changes. */
  editedIn: Scalars['Revision']['output'];
  /** Opaque, and unique across the service. */
  id: Scalars['ID']['output'];
  /** What releasing it now would reach. Null once it has ended. */
  impact?: Maybe<Impact>;
  /** Its maker's own name for it, such as a branch's. */
  key?: Maybe<Scalars['String']['output']>;
  /** What people and inputs call it: 1, 2, … */
  number: Scalars['Int']['output'];
  /** Fixed when it is made. With one, it can hold only that project's records. */
  projectKey?: Maybe<Scalars['ID']['output']>;
  /** The commit that released it. `revert` undoes that. */
  releasedIn?: Maybe<Commit>;
  /** Oldest first. */
  reviews: Array<Review>;
  /** The commit that last changed anything about it. */
  revision: Scalars['Revision']['output'];
  /** Where it stands. */
  status: ProposalStatus;
  /** What it is for, in a few words. */
  title: Scalars['String']['output'];
  /** The latest trial. */
  trial?: Maybe<Trial>;
  /** When anything about it last changed. */
  updatedAt: Scalars['DateTime']['output'];
};


/** Any set of changes, held back until it is released. */
export type ProposalChangesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};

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

/** A field that has changed since it was proposed. */
export type ProposalConflict = {
  __typename?: 'ProposalConflict';
  /** Its value when it was proposed. As a difference shows it. Null where it isn't set. */
  base?: Maybe<Scalars['JSON']['output']>;
  /** The proposed change that holds it. */
  change: Change;
  /** Its value now. As a difference shows it. Null where it isn't set. */
  live?: Maybe<Scalars['JSON']['output']>;
  /** The field. Empty for the whole record, where one side deletes it and the other has changed it. */
  path: Scalars['String']['output'];
  /** The proposal's value. As a difference shows it. Null where it isn't set. */
  proposed?: Maybe<Scalars['JSON']['output']>;
};

/** A page of `Proposal` items. */
export type ProposalConnection = {
  __typename?: 'ProposalConnection';
  /** The items, each with its cursor. */
  edges: Array<ProposalEdge>;
  /** The items. */
  nodes: Array<Proposal>;
  /** How to go on. */
  pageInfo: PageInfo;
  /** How many match, on all pages. */
  totalCount: Scalars['Int']['output'];
};

/** A `Proposal` with its place in the order. */
export type ProposalEdge = {
  __typename?: 'ProposalEdge';
  /** Pass it as `after` for the items behind this one. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: Proposal;
};

/** The result of a write to a proposal, its reviews or its trial. */
export type ProposalPayload = Payload & {
  __typename?: 'ProposalPayload';
  /** Why the write was refused. With any, nothing was written. */
  errors: Array<Problem>;
  /** What the write does, or on a dry run would do. Worked out only when selected. Null when refused. For a write into a proposal, what releasing all of that would do. */
  impact?: Maybe<Impact>;
  /** As stored, also after a `CONFLICT` with `expectedRevision`. */
  proposal?: Maybe<Proposal>;
  /** A revision that includes this write, for `atLeast`. Null when refused, and on a dry run. */
  revision?: Maybe<Scalars['Revision']['output']>;
  /** What deserves a look, though the write worked. */
  warnings: Array<Problem>;
};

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
  description?: InputMaybe<Scalars['String']['input']>;
  /** Finds the proposal with this key that hasn't ended, or names a new one. */
  key?: InputMaybe<Scalars['String']['input']>;
  /** Keeps a new proposal to this project's records. */
  project?: InputMaybe<Scalars['ID']['input']>;
  /** What it is for, in a few words. A new one needs it. */
  title?: InputMaybe<Scalars['String']['input']>;
};

/** What one proposal holds of one record. */
export type ProposedFields = {
  __typename?: 'ProposedFields';
  /** What it does to the record. */
  change: Change;
  /** The fields that it holds, as in a difference. An empty path stands for the whole record. */
  paths: Array<Scalars['String']['output']>;
  /** The proposal. */
  proposal: Proposal;
};

/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type Query = {
  __typename?: 'Query';
  /** One blueprint, removed or not. Null when there is none. */
  blueprint?: Maybe<Blueprint>;
  /** The catalog, in the order of its keys. */
  blueprints: BlueprintConnection;
  /** What is wrong with the files in this server's catalog folders, whether they loaded or not. */
  catalogProblems: Array<Problem>;
  /** One commit. Null when it has no change that matches and that the caller may see. Given the filters of a `changes` subscription, it goes on from the cursor of that one's event. */
  commit?: Maybe<Commit>;
  /** The newest commit that reached an effective configuration, through any of its layers. Null when none has. */
  configChange?: Maybe<ConfigChange>;
  /** The configuration that an agent runs with. Null, with `NOT_FOUND`, when something it names doesn't exist. */
  effectiveConfig?: Maybe<EffectiveConfig>;
  /** Newest first. For ADMIN. */
  erasures: ErasureConnection;
  /** What administrators have set, as a document for `applyConfig`. It holds no blueprint and no secret. `/config.schema.json` describes it. */
  exportConfig: Scalars['JSONObject']['output'];
  /** The furthest layer, which every project inherits. Null when it sets nothing. */
  globalOverride?: Maybe<Override>;
  /** Commits, newest first, each cut down to the changes that match. */
  history: CommitConnection;
  /** Lucide icons, by exact names or by search. */
  icons: Array<Icon>;
  /** Every model that is retired, or that a layer or a setting with the `model` widget names. */
  modelUsage: Array<ModelUsage>;
  /** The models that menus offer. A layer may name any other, with a warning. */
  models: Array<Model>;
  /** Whatever has this id, or null. */
  node?: Maybe<Node>;
  /** The models that have a price set in Reins, whether `models` lists them or not. */
  pricedModels: Array<Model>;
  /** One profile. Null when there is none. */
  profile?: Maybe<Profile>;
  /** Profiles across blueprints and projects. The global ones come first. */
  profiles: ProfileConnection;
  /** One project. Null when there is none. */
  project?: Maybe<Project>;
  /** The projects, in the order of their keys. */
  projects: ProjectConnection;
  /** What `reins promote` reads of both servers: the live global scope and the agents, without proposals, trials and secrets. A token that hides prompts or is limited to projects is refused. */
  promotion: Promotion;
  /** One proposal. Null when there is none that the caller may see. */
  proposal?: Maybe<Proposal>;
  /** Proposals, newest first. A token that is limited to projects sees only theirs. */
  proposals: ProposalConnection;
  /** What the proposals that are open or on trial hold of one record, those on trial first. The record is a snippet, a profile, a project's switch or a blueprint, or else an override. */
  proposedFields: Array<ProposedFields>;
  /** Every record at one revision, to start a copy that `changes` then keeps up. With the same `project` and `kinds`, both cover the same records. */
  records: StoredRecordConnection;
  /** The retired models, whether `models` lists them or not. */
  retiredModels: Array<RetiredModel>;
  /** The global rule, if there is one, and then those of the caller's projects. */
  reviewRules: Array<ReviewRule>;
  /** The newest revision, or the one that was in force at a time. */
  revision: Scalars['Revision']['output'];
  /** One run. Null when there is none. */
  run?: Maybe<Run>;
  /** How long an ended run is kept, as `REINS_RUN_RETENTION_DAYS` says. Null keeps it for good. */
  runRetentionDays?: Maybe<Scalars['Int']['output']>;
  /** Counts, durations, costs and scores of the ended runs that the caller may see: one row for each group that has any, oldest period first. */
  runStats: Array<RunStats>;
  /** Runs, the last to start first. */
  runs: RunConnection;
  /** A snippet's global text, or a project's own. Null when there is none. */
  snippet?: Maybe<Snippet>;
  /** The snippets, in the order of their keys. */
  snippets: SnippetConnection;
  /** The tokens, newest first. For ADMIN, and for a PROVISIONER those that it made. */
  tokens: TokenConnection;
  /** The caller. */
  viewer: Viewer;
  /** The webhooks, in the order of their keys. For ADMIN only. */
  webhooks: Array<Webhook>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryBlueprintArgs = {
  key: Scalars['ID']['input'];
  version?: InputMaybe<Scalars['String']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryBlueprintsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  category?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  includeRemoved?: InputMaybe<Scalars['Boolean']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  source?: InputMaybe<BlueprintSource>;
  tag?: InputMaybe<Scalars['String']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryCommitArgs = {
  blueprint?: InputMaybe<Scalars['ID']['input']>;
  defaultKinds?: InputMaybe<Scalars['Boolean']['input']>;
  kinds?: InputMaybe<Array<ChangeKind>>;
  list?: InputMaybe<Scalars['ID']['input']>;
  project?: InputMaybe<Scalars['ID']['input']>;
  revision: Scalars['Revision']['input'];
  task?: InputMaybe<Scalars['ID']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryConfigChangeArgs = {
  asOf?: InputMaybe<Scalars['Revision']['input']>;
  blueprint?: InputMaybe<Scalars['ID']['input']>;
  list?: InputMaybe<Scalars['ID']['input']>;
  profile?: InputMaybe<Scalars['ID']['input']>;
  project?: InputMaybe<Scalars['ID']['input']>;
  task?: InputMaybe<Scalars['ID']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryEffectiveConfigArgs = {
  asOf?: InputMaybe<Scalars['Revision']['input']>;
  atLeast?: InputMaybe<Scalars['Revision']['input']>;
  beneath?: InputMaybe<LayerKind>;
  blueprint?: InputMaybe<Scalars['ID']['input']>;
  blueprintVersion?: InputMaybe<Scalars['String']['input']>;
  list?: InputMaybe<Scalars['ID']['input']>;
  profile?: InputMaybe<Scalars['ID']['input']>;
  project?: InputMaybe<Scalars['ID']['input']>;
  proposal?: InputMaybe<Scalars['Int']['input']>;
  subject?: InputMaybe<Scalars['String']['input']>;
  task?: InputMaybe<Scalars['ID']['input']>;
  useDefaultProfile?: InputMaybe<Scalars['Boolean']['input']>;
  variables?: InputMaybe<Scalars['JSONObject']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryErasuresArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryExportConfigArgs = {
  project?: InputMaybe<Scalars['ID']['input']>;
  withoutTasks?: InputMaybe<Scalars['Boolean']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryHistoryArgs = {
  actor?: InputMaybe<Scalars['String']['input']>;
  actorId?: InputMaybe<Scalars['ID']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
  blueprint?: InputMaybe<Scalars['ID']['input']>;
  configOnly?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  includeInherited?: InputMaybe<Scalars['Boolean']['input']>;
  kinds?: InputMaybe<Array<ChangeKind>>;
  list?: InputMaybe<Scalars['ID']['input']>;
  profile?: InputMaybe<Scalars['ID']['input']>;
  project?: InputMaybe<Scalars['ID']['input']>;
  revision?: InputMaybe<Scalars['Revision']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  since?: InputMaybe<Scalars['DateTime']['input']>;
  snippet?: InputMaybe<Scalars['ID']['input']>;
  task?: InputMaybe<Scalars['ID']['input']>;
  until?: InputMaybe<Scalars['DateTime']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryIconsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  names?: InputMaybe<Array<Scalars['String']['input']>>;
  search?: InputMaybe<Scalars['String']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryModelUsageArgs = {
  model?: InputMaybe<Scalars['String']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryModelsArgs = {
  mode?: InputMaybe<Scalars['String']['input']>;
  project?: InputMaybe<Scalars['ID']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryNodeArgs = {
  id: Scalars['ID']['input'];
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryProfileArgs = {
  blueprint: Scalars['ID']['input'];
  key?: Scalars['ID']['input'];
  project?: InputMaybe<Scalars['ID']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryProfilesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  blueprint?: InputMaybe<Scalars['ID']['input']>;
  distinct?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  globalOnly?: InputMaybe<Scalars['Boolean']['input']>;
  project?: InputMaybe<Scalars['ID']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryProjectArgs = {
  key: Scalars['ID']['input'];
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryProjectsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryPromotionArgs = {
  projects?: InputMaybe<Array<Scalars['ID']['input']>>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryProposalArgs = {
  number: Scalars['Int']['input'];
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryProposalsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
  project?: InputMaybe<Scalars['ID']['input']>;
  status?: InputMaybe<Array<ProposalStatus>>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryProposedFieldsArgs = {
  blueprint?: InputMaybe<Scalars['ID']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  list?: InputMaybe<Scalars['ID']['input']>;
  profile?: InputMaybe<Scalars['ID']['input']>;
  project?: InputMaybe<Scalars['ID']['input']>;
  snippet?: InputMaybe<Scalars['ID']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryRecordsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  asOf?: InputMaybe<Scalars['Revision']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  kinds?: InputMaybe<Array<ChangeKind>>;
  project?: InputMaybe<Scalars['ID']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryRevisionArgs = {
  at?: InputMaybe<Scalars['DateTime']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryRunArgs = {
  id: Scalars['ID']['input'];
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryRunStatsArgs = {
  blueprint?: InputMaybe<Scalars['ID']['input']>;
  blueprintVersion?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  groupBy?: InputMaybe<Array<RunGrouping>>;
  list?: InputMaybe<Scalars['ID']['input']>;
  model?: InputMaybe<Scalars['String']['input']>;
  orderBy?: InputMaybe<RunStatsOrder>;
  project?: InputMaybe<Scalars['ID']['input']>;
  since?: InputMaybe<Scalars['DateTime']['input']>;
  until?: InputMaybe<Scalars['DateTime']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryRunsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  arm?: InputMaybe<TrialArm>;
  blueprint?: InputMaybe<Scalars['ID']['input']>;
  blueprintVersion?: InputMaybe<Scalars['String']['input']>;
  failed?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  hash?: InputMaybe<Scalars['String']['input']>;
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  list?: InputMaybe<Scalars['ID']['input']>;
  model?: InputMaybe<Scalars['String']['input']>;
  project?: InputMaybe<Scalars['ID']['input']>;
  proposal?: InputMaybe<Scalars['Int']['input']>;
  since?: InputMaybe<Scalars['DateTime']['input']>;
  status?: InputMaybe<RunStatus>;
  subject?: InputMaybe<Scalars['String']['input']>;
  task?: InputMaybe<Scalars['ID']['input']>;
  until?: InputMaybe<Scalars['DateTime']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QuerySnippetArgs = {
  key: Scalars['ID']['input'];
  project?: InputMaybe<Scalars['ID']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QuerySnippetsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  overridable?: InputMaybe<Scalars['Boolean']['input']>;
  project?: InputMaybe<Scalars['ID']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};


/** Reads. A failure is a GraphQL error with `extensions.code`. */
export type QueryTokensArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  person?: InputMaybe<Scalars['String']['input']>;
  project?: InputMaybe<Scalars['ID']['input']>;
  role?: InputMaybe<Role>;
  search?: InputMaybe<Scalars['String']['input']>;
  state?: InputMaybe<TokenState>;
};

/** The input of `recordRuns`. */
export type RecordRunsInput = {
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** 500 at most. */
  runs: Array<RecordedRunInput>;
};

/** The result of `recordRuns`. A run that was left out has a warning, with a path such as `/runs/3`. */
export type RecordRunsPayload = Payload & {
  __typename?: 'RecordRunsPayload';
  /** Why the write was refused. With any, nothing was written. */
  errors: Array<Problem>;
  /** A revision that includes this write, for `atLeast`. Null when refused, and on a dry run. */
  revision?: Maybe<Scalars['Revision']['output']>;
  /** In the input's order, with null for one that was left out. */
  runs?: Maybe<Array<Maybe<Run>>>;
  /** What deserves a look, though the write worked. */
  warnings: Array<Problem>;
};

/** A run that is already over. It held no task. */
export type RecordedRunInput = {
  /** The agent, as in `effectiveConfig`. */
  blueprint?: InputMaybe<Scalars['ID']['input']>;
  /** The worker's own version, so that the settings fit its code. */
  blueprintVersion?: InputMaybe<Scalars['String']['input']>;
  /** What went wrong. */
  error?: InputMaybe<RunErrorInput>;
  /** By the same clock. */
  finishedAt: Scalars['DateTime']['input'];
  /** Unique within the project. A repeat gives the run that is stored. */
  idempotencyKey: Scalars['String']['input'];
  /** The list's key. Without it, a stored task's list is used. */
  list?: InputMaybe<Scalars['ID']['input']>;
  /** The worker's own notes. */
  metadata?: InputMaybe<Scalars['JSONObject']['input']>;
  /** How it ended. */
  outcome: RunOutcome;
  /** The profile's key, as in `effectiveConfig`. */
  profile?: InputMaybe<Scalars['ID']['input']>;
  /** The project's key. */
  project?: InputMaybe<Scalars['ID']['input']>;
  /** The `revision` of the configuration that it ran with. Reins works that out again. */
  revision: Scalars['Revision']['input'];
  /** Each replaces one of the same name. */
  scores?: InputMaybe<Array<ScoreInput>>;
  /** By the worker's clock. */
  startedAt: Scalars['DateTime']['input'];
  /** False stores the configuration with its placeholders unfilled, and no variables. */
  storeVariables?: InputMaybe<Scalars['Boolean']['input']>;
  /** The host's own id of the person or conversation that the run is for. It decides a trial's arm. */
  subject?: InputMaybe<Scalars['String']['input']>;
  /** The task's key. One that isn't stored stays so. */
  task?: InputMaybe<Scalars['ID']['input']>;
  /** That configuration's. The run is left out if Reins arrives at another. */
  templateHash: Scalars['String']['input'];
  /** For people. The task's title unless given. */
  title?: InputMaybe<Scalars['String']['input']>;
  /** Its trace in the host's telemetry. */
  traceId?: InputMaybe<Scalars['String']['input']>;
  /** All of the run's, with an entry for each model or call. */
  usage?: InputMaybe<Array<UsageInput>>;
  /** Text for the prompt's placeholders. */
  variables?: InputMaybe<Scalars['JSONObject']['input']>;
};

/** The input of `registerBlueprint`. */
export type RegisterBlueprintInput = {
  /** development, analysis, creative, education or business. Another word becomes a tag. */
  category?: InputMaybe<Scalars['String']['input']>;
  /** A CSS colour name, or `#rrggbb`. */
  color?: InputMaybe<Scalars['String']['input']>;
  /** What it is for. */
  description?: InputMaybe<Scalars['String']['input']>;
  /** The tools it may never use. */
  disallowedTools?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** With false, each project has to switch it on. */
  enabledByDefault?: InputMaybe<Scalars['Boolean']['input']>;
  /** The models to try in turn when `model` fails. Null inherits, and an empty list means none. */
  fallbackModels?: InputMaybe<Array<Scalars['String']['input']>>;
  /** That file's front matter. */
  frontMatter?: InputMaybe<Scalars['JSONObject']['input']>;
  /** A Lucide name. `bot` unless given. */
  icon?: InputMaybe<Scalars['String']['input']>;
  /** What arguments will call it by. `KEY_TAKEN` if a file has it. */
  key: Scalars['ID']['input'];
  /** Puts this version ahead of all that were registered so far, for as long as it is alive. */
  makeCurrent?: InputMaybe<Scalars['Boolean']['input']>;
  /** Turns that come after the system prompt, such as worked examples. */
  messages?: InputMaybe<Array<MessageInput>>;
  /** Its own model. Without one, it inherits. */
  model?: InputMaybe<Scalars['String']['input']>;
  /** For people. */
  name: Scalars['String']['input'];
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** A JSON Schema for the model's answer. */
  outputSchema?: InputMaybe<Scalars['JSONObject']['input']>;
  /** What the model is called with: `temperature`, `topP`, `topK`, `maxOutputTokens`, `stopSequences`, `seed`, `presencePenalty`, `frequencyPenalty`, `reasoningEffort`, `maxTurns`, and any other option under `providerOptions.<provider>`. One that is null drops the inherited value. */
  parameters?: InputMaybe<Scalars['JSONObject']['input']>;
  /** For an agent file sent from elsewhere. It is current at once, and needs no heartbeat. That takes DEPLOYER, and without it RUNNER. */
  path?: InputMaybe<Scalars['String']['input']>;
  /** Its system prompt. */
  prompt?: InputMaybe<Scalars['String']['input']>;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: InputMaybe<Scalars['Int']['input']>;
  /** A JSON Schema for an object: 2020-12, or draft-07 where `$schema` says so. */
  settingsSchema?: InputMaybe<Scalars['JSONObject']['input']>;
  /** The events that start it. */
  startEvents?: InputMaybe<Array<EventSpecInput>>;
  /** Its workflow. */
  steps?: InputMaybe<Array<WorkflowStepInput>>;
  /** The events that it ends with. */
  stopEvents?: InputMaybe<Array<EventSpecInput>>;
  /** Words to find it by. */
  tags?: InputMaybe<Array<Scalars['String']['input']>>;
  /** The tools it may use. Null means no restriction, and an empty list no tools. */
  tools?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Its name and description in other languages. */
  translations?: InputMaybe<Array<TranslationInput>>;
  /** The placeholders that a caller must fill. */
  variables?: InputMaybe<Array<Scalars['String']['input']>>;
};

/** The input of `releaseProposal`. */
export type ReleaseProposalInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** The proposal's revision, as you saw it. Refuses with `CONFLICT` if its changes have been edited since. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** Releases it without its approvals. That takes ADMIN and a note, shows in the history, and never overrules a conflict. */
  force?: InputMaybe<Scalars['Boolean']['input']>;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The proposal's number. */
  proposal: Scalars['Int']['input'];
};

/** The input of `renewRun`. */
export type RenewRunInput = {
  /** The run's id. */
  id: Scalars['ID']['input'];
  /** As long as before, unless given. */
  leaseSeconds?: InputMaybe<Scalars['Int']['input']>;
};

/** The input of `replaceModel`. */
export type ReplaceModelInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** The model to retire. */
  from: Scalars['String']['input'];
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: InputMaybe<Scalars['Int']['input']>;
  /** Null ends the replacement. Chains are followed, and a circle is refused. */
  to?: InputMaybe<Scalars['String']['input']>;
};

/** The agent that a configuration runs. */
export type ResolvedAgent = {
  __typename?: 'ResolvedAgent';
  /** Its blueprint. */
  blueprintKey: Scalars['ID']['output'];
  /** The version of that blueprint. */
  blueprintVersion: Scalars['String']['output'];
  /** That version's number, as in `v3`. 0 for one that is only proposed. */
  blueprintVersionNumber: Scalars['Int']['output'];
  /** From the nearest profile that has one, else the blueprint. */
  description: Scalars['String']['output'];
  /** A Lucide name, from the nearest profile that has one, else the blueprint. */
  icon: Scalars['String']['output'];
  /** From the nearest profile that has one, else the blueprint. */
  name: Scalars['String']['output'];
  /** The nearest profile in use. */
  profileKey?: Maybe<Scalars['ID']['output']>;
};


/** The agent that a configuration runs. */
export type ResolvedAgentDescriptionArgs = {
  locale?: InputMaybe<Scalars['String']['input']>;
};


/** The agent that a configuration runs. */
export type ResolvedAgentNameArgs = {
  locale?: InputMaybe<Scalars['String']['input']>;
};

/** A model that `replaceModel` has retired. */
export type RetiredModel = {
  __typename?: 'RetiredModel';
  /** What a layer's `model` may still hold. */
  name: Scalars['String']['output'];
  /** The model that runs in its place, at the end of a chain of replacements. */
  replacedBy: Scalars['String']['output'];
};

/** The input of `revert`. */
export type RevertInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** Reverts although the same fields have changed again since. Otherwise `CONFLICT`, for each of them. */
  force?: InputMaybe<Scalars['Boolean']['input']>;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: InputMaybe<Scalars['Int']['input']>;
  /** The commit to undo. */
  revision: Scalars['Revision']['input'];
};

/** What one person said of a proposal. */
export type Review = {
  __typename?: 'Review';
  /** When. */
  at: Scalars['DateTime']['output'];
  /** Who said it. */
  author: Actor;
  /** In their own words, as plain text. */
  comment?: Maybe<Scalars['String']['output']>;
  /** True for an approval that stands, and counts under today's rules and rights. False once the proposal has ended. */
  counts: Scalars['Boolean']['output'];
  /** The proposal's changes have been edited since. */
  outdated: Scalars['Boolean']['output'];
  /** What they decided. */
  verdict: ReviewVerdict;
};

/** The input of `reviewProposal`. */
export type ReviewProposalInput = {
  /** In your own words. `COMMENT` needs it. */
  comment?: InputMaybe<Scalars['String']['input']>;
  /** The proposal's revision, as you saw it. Refuses with `CONFLICT` if its changes have been edited since. `APPROVE` needs it. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** The proposal's number. */
  proposal: Scalars['Int']['input'];
  /** What you decide. */
  verdict: ReviewVerdict;
};

/** Leaves what it covers to approved proposals. The global rule covers the global layers, snippets, pushed blueprints and model replacements. A project's covers its override, profiles, switches, snippet texts and its lists' overrides. */
export type ReviewRule = {
  __typename?: 'ReviewRule';
  /** How many a proposal needs. The highest number that applies counts. */
  approvals: Scalars['Int']['output'];
  /** True where the global rule also covers what a project's would, in every project. */
  includeProjects: Scalars['Boolean']['output'];
  /** Null for the global rule. */
  projectKey?: Maybe<Scalars['ID']['output']>;
};

/** The result of setting a review rule. */
export type ReviewRulePayload = Payload & {
  __typename?: 'ReviewRulePayload';
  /** Why the write was refused. With any, nothing was written. */
  errors: Array<Problem>;
  /** A revision that includes this write, for `atLeast`. Null when refused, and on a dry run. */
  revision?: Maybe<Scalars['Revision']['output']>;
  /** As stored. Null once it is removed. */
  rule?: Maybe<ReviewRule>;
  /** What deserves a look, though the write worked. */
  warnings: Array<Problem>;
};

/** What a reviewer says. */
export type ReviewVerdict =
  /** It may be tried and released, with the changes as they stand. */
  | 'APPROVE'
  /** Neither. */
  | 'COMMENT'
  /** It may not, until this reviewer approves or the changes are edited. */
  | 'REQUEST_CHANGES';

/** The input of `revokeToken`. */
export type RevokeTokenInput = {
  /** The token's `id`, not its secret. */
  id: Scalars['ID']['input'];
};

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

/** One conversation or task run, with the configuration that it started with. */
export type Run = Node & {
  __typename?: 'Run';
  /** The arm of that trial that it counts in. */
  arm?: Maybe<TrialArm>;
  /** Its agent. */
  blueprintKey?: Maybe<Scalars['ID']['output']>;
  /** The number of the agent's version, as in `v3`. */
  blueprintVersionNumber?: Maybe<Scalars['Int']['output']>;
  /** What it runs with. It never changes. With `storeVariables: false`, its placeholders are filled only in the answer to `startRun`. */
  config: EffectiveConfig;
  /** In US dollars. Null when there is no usage, or a model in it has no price. */
  cost?: Maybe<Scalars['Float']['output']>;
  /** How the configuration that the same request gets today differs: `before` is the run's. Where its `/project`, `/list`, `/blueprint` or `/profile` is gone, that is the one difference. */
  drift: Array<Difference>;
  /** From `startedAt` to `finishedAt`. Null while it runs. */
  durationMs?: Maybe<Scalars['Float']['output']>;
  /** What went wrong. */
  error?: Maybe<RunError>;
  /** When it was finished, or expired. Null while it runs. */
  finishedAt?: Maybe<Scalars['DateTime']['output']>;
  /** Opaque, and unique across the service. */
  id: Scalars['ID']['output'];
  /** The one that it was started or recorded with. */
  idempotencyKey?: Maybe<Scalars['String']['output']>;
  /** The list that it was resolved in. */
  listKey?: Maybe<Scalars['ID']['output']>;
  /** The worker's own notes. */
  metadata?: Maybe<Scalars['JSONObject']['output']>;
  /** Its configuration's. */
  model?: Maybe<Scalars['String']['output']>;
  /** Its project. */
  projectKey?: Maybe<Scalars['ID']['output']>;
  /** The proposal whose trial its request fell under. */
  proposal?: Maybe<Scalars['Int']['output']>;
  /** How it was judged. */
  scores: Array<Score>;
  /** When it started. */
  startedAt: Scalars['DateTime']['output'];
  /** Whose token started or recorded it. */
  startedBy: Scalars['String']['output'];
  /** Where it stands. */
  status: RunStatus;
  /** The host's own id of the person or conversation that it is for. */
  subject?: Maybe<Scalars['String']['output']>;
  /** Its task. A conversation has none. */
  taskKey?: Maybe<Scalars['ID']['output']>;
  /** `Agent name: title` when there is an agent. */
  title?: Maybe<Scalars['String']['output']>;
  /** Its trace in the host's telemetry. */
  traceId?: Maybe<Scalars['String']['output']>;
  /** The tokens that it used. */
  usage: Array<Usage>;
  /** Those it was started with. Null if they weren't stored. */
  variables?: Maybe<Scalars['JSONObject']['output']>;
};

/** A page of `Run` items. */
export type RunConnection = {
  __typename?: 'RunConnection';
  /** The items, each with its cursor. */
  edges: Array<RunEdge>;
  /** The items. */
  nodes: Array<Run>;
  /** How to go on. */
  pageInfo: PageInfo;
  /** How many match, on all pages. */
  totalCount: Scalars['Int']['output'];
};

/** A `Run` with its place in the order. */
export type RunEdge = {
  __typename?: 'RunEdge';
  /** Pass it as `after` for the items behind this one. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: Run;
};

/** What went wrong in a run. */
export type RunError = {
  __typename?: 'RunError';
  /** What it said. */
  message: Scalars['String']['output'];
  /** Its kind, such as `TimeoutError`. */
  name?: Maybe<Scalars['String']['output']>;
};

/** What went wrong in a run. */
export type RunErrorInput = {
  /** What it said. */
  message: Scalars['String']['input'];
  /** Its kind, such as `TimeoutError`. */
  name?: InputMaybe<Scalars['String']['input']>;
};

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

/** How a run ended. */
export type RunOutcome =
  /** It was stopped, or its project, list or task was deleted. */
  | 'CANCELLED'
  /** It ended in an error. */
  | 'FAILED'
  /** It did its work. */
  | 'SUCCEEDED';

/** The result of a write to a run. */
export type RunPayload = Payload & {
  __typename?: 'RunPayload';
  /** Why the write was refused. With any, nothing was written. */
  errors: Array<Problem>;
  /** A revision that includes this write, for `atLeast`. Null when refused, and on a dry run. */
  revision?: Maybe<Scalars['Revision']['output']>;
  /** As stored, also after `CONFLICT`. */
  run?: Maybe<Run>;
  /** What deserves a look, though the write worked. */
  warnings: Array<Problem>;
};

/** Over runs that have ended. A field that isn't grouped by is null. */
export type RunStats = {
  __typename?: 'RunStats';
  /** With `BLUEPRINT`. */
  blueprintKey?: Maybe<Scalars['ID']['output']>;
  /** With `VERSION`. */
  blueprintVersion?: Maybe<Scalars['String']['output']>;
  /** That version's number, as in `v3`. */
  blueprintVersionNumber?: Maybe<Scalars['Int']['output']>;
  /** Those that are `CANCELLED`. */
  cancelled: Scalars['Int']['output'];
  /** In US dollars, of the runs that have one. Null when none has. */
  cost?: Maybe<Scalars['Float']['output']>;
  /** Those that are `FAILED` or `EXPIRED`. */
  failed: Scalars['Int']['output'];
  /** Their sum, cached ones included. */
  inputTokens: Scalars['Float']['output'];
  /** The median duration, to within 2%. Null without runs. */
  medianMs?: Maybe<Scalars['Float']['output']>;
  /** With `MODEL`. */
  model?: Maybe<Scalars['String']['output']>;
  /** Their sum. */
  outputTokens: Scalars['Float']['output'];
  /** The duration that 95% of them stay under, to within 2%. Null without runs. */
  p95Ms?: Maybe<Scalars['Float']['output']>;
  /** The start of the hour or day, in UTC. */
  period?: Maybe<Scalars['DateTime']['output']>;
  /** With `PROFILE`. */
  profileKey?: Maybe<Scalars['ID']['output']>;
  /** With `PROJECT`. */
  projectKey?: Maybe<Scalars['ID']['output']>;
  /** How many there are. */
  runs: Scalars['Int']['output'];
  /** Those that have no usage, or used a model without a price. */
  runsWithoutCost: Scalars['Int']['output'];
  /** By name. */
  scores: Array<ScoreStats>;
};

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

/** The input of `saveList`. */
export type SaveListInput = {
  /** One of chore, feat, fix, refactor, docs, test, ci, perf, style, build. chore unless set. */
  defaultCommitType?: InputMaybe<Scalars['String']['input']>;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** The host's own name for the list. */
  key: Scalars['ID']['input'];
  /** The key unless given. Never blank. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The project's key. */
  project: Scalars['ID']['input'];
  /** Where its tasks run, on the worker's disk. */
  workingDir?: InputMaybe<Scalars['String']['input']>;
};

/** The input of `saveProfile`. */
export type SaveProfileInput = {
  /** The blueprint's key. */
  blueprint: Scalars['ID']['input'];
  /** Holds the agent at this version of its blueprint: a hash, or a number such as `v3`. Null inherits. */
  blueprintVersion?: InputMaybe<Scalars['String']['input']>;
  /** What it is for. Null inherits. */
  description?: InputMaybe<Scalars['String']['input']>;
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** Refuses the write with `CONFLICT` unless the profile that is the default here is at this revision. 0 means only if there is none. */
  expectedDefaultRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** Refuses the write with `CONFLICT` unless the global profile with this key is at this revision. For a project's write that builds on that profile. */
  expectedGlobalRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** The models to try in turn when `model` fails. Null inherits, and an empty list means none. */
  fallbackModels?: InputMaybe<Array<Scalars['String']['input']>>;
  /** A Lucide name. Null inherits. */
  icon?: InputMaybe<Scalars['String']['input']>;
  /** Text appended to the blueprint's prompt. Null or a blank inherits. */
  instructions?: InputMaybe<Scalars['String']['input']>;
  /** True unsets the previous default in the same transaction. A new profile keyed `default` starts as the default where there is none. */
  isDefault?: InputMaybe<Scalars['Boolean']['input']>;
  /** Whether these instructions come after the inherited ones, instead of replacing them. */
  keepInherited?: InputMaybe<Scalars['Boolean']['input']>;
  /** The profile's key. */
  key?: Scalars['ID']['input'];
  /** Replaces its locks, which takes ADMIN. Nearer layers can't change what it locks: the `/model`, `/fallbackModels`, `/parameters/<name>`, `/instructions` or `/values/…` that it sets. */
  locks?: InputMaybe<Array<Scalars['String']['input']>>;
  /** The model. Null or a blank inherits. */
  model?: InputMaybe<Scalars['String']['input']>;
  /** For people. Null inherits. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Changes its parameters: `temperature`, `topP`, `topK`, `maxOutputTokens`, `stopSequences`, `seed`, `presencePenalty`, `frequencyPenalty`, `reasoningEffort`, `maxTurns`, and any other option under `providerOptions.<provider>`. Each is set whole, and one set to null drops the inherited value. Null clears them all. */
  parameters?: InputMaybe<ValuesPatch>;
  /** The project's key. Omit it for a global profile. */
  project?: InputMaybe<Scalars['ID']['input']>;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: InputMaybe<Scalars['Int']['input']>;
  /** Replaces all its translations. */
  translations?: InputMaybe<Array<TranslationInput>>;
  /** Changes its settings. Null clears them. */
  values?: InputMaybe<ValuesPatch>;
};

/** The input of `saveProject`. */
export type SaveProjectInput = {
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** The host's own name for it. */
  key: Scalars['ID']['input'];
  /** The key unless given. Never blank. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** What tokens that are limited to projects may store in it, in MiB. Null uses the server's quota. For ADMIN only. */
  quotaMb?: InputMaybe<Scalars['Int']['input']>;
};

/** The input of `saveProposal`. */
export type SaveProposalInput = {
  /** More about it, as plain text. */
  description?: InputMaybe<Scalars['String']['input']>;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** Your own name for it, such as a branch's. Where a proposal of the same project has this key and hasn't ended, that one is saved, and no new one made. */
  key?: InputMaybe<Scalars['String']['input']>;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Keeps a new proposal to this project's records. A limited token must name one. */
  project?: InputMaybe<Scalars['ID']['input']>;
  /** The proposal's number. Without it, a new one is made. */
  proposal?: InputMaybe<Scalars['Int']['input']>;
  /** What it is for, in a few words. A new one needs it. */
  title?: InputMaybe<Scalars['String']['input']>;
};

/** The input of `saveSnippet`. */
export type SaveSnippetInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** Letters, digits and `.`, `_`, `-` or `/`, starting with a letter or a digit. */
  key: Scalars['ID']['input'];
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Lets each project have its own text. While it is false, those texts are kept and not used. */
  overridable?: InputMaybe<Scalars['Boolean']['input']>;
  /** For a project's own text, its key. Omit it for the global text. */
  project?: InputMaybe<Scalars['ID']['input']>;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: InputMaybe<Scalars['Int']['input']>;
  /** It may be empty. For a project, null goes back to the global text. */
  text?: InputMaybe<Scalars['String']['input']>;
};

/** The input of `saveTask`. */
export type SaveTaskInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** The host's own name for the task. */
  key: Scalars['ID']['input'];
  /** The list to file it under. Null takes it out of its list. */
  list?: InputMaybe<Scalars['ID']['input']>;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The project's key. */
  project: Scalars['ID']['input'];
  /** For people. */
  title?: InputMaybe<Scalars['String']['input']>;
};

/** The input of `saveWebhook`. */
export type SaveWebhookInput = {
  /** Goes on from this revision, to skip commits or get them again. A new webhook starts at the newest. */
  after?: InputMaybe<Scalars['Revision']['input']>;
  /** True unless given. Switched on again, it goes on from where it was. */
  enabled?: InputMaybe<Scalars['Boolean']['input']>;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** `STANDARD` unless given. */
  format?: InputMaybe<WebhookFormat>;
  /** Your own name for it. */
  key: Scalars['ID']['input'];
  /** The kinds of record that it is told of. Null means those that `history` shows unasked, and `PROPOSAL`. */
  kinds?: InputMaybe<Array<ChangeKind>>;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Limits it to what a VIEWER of this project sees. Null means all. */
  project?: InputMaybe<Scalars['ID']['input']>;
  /** Makes a new signing secret. The old one signs too for 24 hours. */
  rotateSecret?: InputMaybe<Scalars['Boolean']['input']>;
  /** Where to send, by http or https. It is stored encrypted, and never shown again. */
  url?: InputMaybe<Scalars['String']['input']>;
};

/** A judgement of a run. */
export type Score = {
  __typename?: 'Score';
  /** What was judged. */
  name: Scalars['String']['output'];
  /** Higher is better. */
  value: Scalars['Float']['output'];
};

/** A judgement of a run. */
export type ScoreInput = {
  /** What was judged. */
  name: Scalars['String']['input'];
  /** Any finite number. Higher is better. */
  value: Scalars['Float']['input'];
};

/** The input of `scoreRun`. */
export type ScoreRunInput = {
  /** The run's id. */
  id?: InputMaybe<Scalars['ID']['input']>;
  /** The one that it was started or recorded with. */
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Its project's key, if it has one. */
  project?: InputMaybe<Scalars['ID']['input']>;
  /** Each replaces one of the same name. */
  scores: Array<ScoreInput>;
};

/** One score, over the runs that have it. */
export type ScoreStats = {
  __typename?: 'ScoreStats';
  /** How many runs have it. */
  count: Scalars['Int']['output'];
  /** Their mean. */
  mean: Scalars['Float']['output'];
  /** The score's name. */
  name: Scalars['String']['output'];
};

/** The input of `setAgentEnabled`. */
export type SetAgentEnabledInput = {
  /** The blueprint's key. */
  blueprint: Scalars['ID']['input'];
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** Null goes back to the blueprint's `enabledByDefault`. */
  enabled?: InputMaybe<Scalars['Boolean']['input']>;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The project's key. */
  project: Scalars['ID']['input'];
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: InputMaybe<Scalars['Int']['input']>;
};

/** The input of `setGlobalOverride`. */
export type SetGlobalOverrideInput = {
  /** The agent. Null inherits. */
  agent?: InputMaybe<AgentChoiceInput>;
  /** The only models that others than ADMIN may store in a project's override, profiles, lists and tasks, where they can't set `providerOptions` either. Only the global override and a project's have a list, and both apply. Null allows all. Changing it takes ADMIN. */
  allowedModels?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** The models to try in turn when `model` fails. Null inherits, and an empty list means none. */
  fallbackModels?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Text appended to the blueprint's prompt. Null or a blank inherits. */
  instructions?: InputMaybe<Scalars['String']['input']>;
  /** Replaces its locks, which takes ADMIN. Nearer layers can't change what it locks: the `/agent`, `/model`, `/fallbackModels`, `/parameters/<name>` or `/instructions` that it sets, `/enabled` or `/workingDir`. */
  locks?: InputMaybe<Array<Scalars['String']['input']>>;
  /** The model. Null or a blank inherits. */
  model?: InputMaybe<Scalars['String']['input']>;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Changes its parameters: `temperature`, `topP`, `topK`, `maxOutputTokens`, `stopSequences`, `seed`, `presencePenalty`, `frequencyPenalty`, `reasoningEffort`, `maxTurns`, and any other option under `providerOptions.<provider>`. Each is set whole, and one set to null drops the inherited value. Null clears them all. */
  parameters?: InputMaybe<ValuesPatch>;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: InputMaybe<Scalars['Int']['input']>;
};

/** The input of `setListOverride`. */
export type SetListOverrideInput = {
  /** The agent. Null inherits. */
  agent?: InputMaybe<AgentChoiceInput>;
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** The models to try in turn when `model` fails. Null inherits, and an empty list means none. */
  fallbackModels?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Text appended to the blueprint's prompt. Null or a blank inherits. */
  instructions?: InputMaybe<Scalars['String']['input']>;
  /** Whether these instructions come after the inherited ones, instead of replacing them. */
  keepInherited?: InputMaybe<Scalars['Boolean']['input']>;
  /** The list's key. */
  list: Scalars['ID']['input'];
  /** Replaces its locks, which takes ADMIN. Nearer layers can't change what it locks: the `/agent`, `/model`, `/fallbackModels`, `/parameters/<name>`, `/instructions` or `/values/<blueprint>/…` that it sets. */
  locks?: InputMaybe<Array<Scalars['String']['input']>>;
  /** The model. Null or a blank inherits. */
  model?: InputMaybe<Scalars['String']['input']>;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Changes its parameters: `temperature`, `topP`, `topK`, `maxOutputTokens`, `stopSequences`, `seed`, `presencePenalty`, `frequencyPenalty`, `reasoningEffort`, `maxTurns`, and any other option under `providerOptions.<provider>`. Each is set whole, and one set to null drops the inherited value. Null clears them all. */
  parameters?: InputMaybe<ValuesPatch>;
  /** The project's key. */
  project: Scalars['ID']['input'];
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: InputMaybe<Scalars['Int']['input']>;
  /** Changes its settings for these blueprints. Null clears them for all. */
  values?: InputMaybe<Array<BlueprintValuesPatch>>;
};

/** The input of `setModelPrice`. */
export type SetModelPriceInput = {
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** Its name, exactly as a run or its usage has it. */
  model: Scalars['String']['input'];
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Null removes it, which leaves LiteLLM's. */
  price?: InputMaybe<ModelPriceInput>;
};

/** The input of `setProjectOverride`. */
export type SetProjectOverrideInput = {
  /** The agent. Null inherits. */
  agent?: InputMaybe<AgentChoiceInput>;
  /** The only models that others than ADMIN may store in a project's override, profiles, lists and tasks, where they can't set `providerOptions` either. Only the global override and a project's have a list, and both apply. Null allows all. Changing it takes ADMIN. */
  allowedModels?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** The models to try in turn when `model` fails. Null inherits, and an empty list means none. */
  fallbackModels?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Text appended to the blueprint's prompt. Null or a blank inherits. */
  instructions?: InputMaybe<Scalars['String']['input']>;
  /** Whether these instructions come after the inherited ones, instead of replacing them. */
  keepInherited?: InputMaybe<Scalars['Boolean']['input']>;
  /** Replaces its locks, which takes ADMIN. Nearer layers can't change what it locks: the `/agent`, `/model`, `/fallbackModels`, `/parameters/<name>` or `/instructions` that it sets, `/enabled` or `/workingDir`. */
  locks?: InputMaybe<Array<Scalars['String']['input']>>;
  /** The model. Null or a blank inherits. */
  model?: InputMaybe<Scalars['String']['input']>;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Changes its parameters: `temperature`, `topP`, `topK`, `maxOutputTokens`, `stopSequences`, `seed`, `presencePenalty`, `frequencyPenalty`, `reasoningEffort`, `maxTurns`, and any other option under `providerOptions.<provider>`. Each is set whole, and one set to null drops the inherited value. Null clears them all. */
  parameters?: InputMaybe<ValuesPatch>;
  /** The project's key. */
  project: Scalars['ID']['input'];
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: InputMaybe<Scalars['Int']['input']>;
};

/** The input of `setReviewRule`. */
export type SetReviewRuleInput = {
  /** From 1 to 5. 0 removes the rule. */
  approvals: Scalars['Int']['input'];
  /** Makes the global rule cover every project too. */
  includeProjects?: InputMaybe<Scalars['Boolean']['input']>;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The project's key. Omit it for the global rule. */
  project?: InputMaybe<Scalars['ID']['input']>;
};

/** The input of `setTaskOverride`. */
export type SetTaskOverrideInput = {
  /** The agent. Null inherits. */
  agent?: InputMaybe<AgentChoiceInput>;
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** The models to try in turn when `model` fails. Null inherits, and an empty list means none. */
  fallbackModels?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Text appended to the blueprint's prompt. Null or a blank inherits. */
  instructions?: InputMaybe<Scalars['String']['input']>;
  /** Whether these instructions come after the inherited ones, instead of replacing them. */
  keepInherited?: InputMaybe<Scalars['Boolean']['input']>;
  /** Also files the task under this list. Null takes it out of its list. */
  list?: InputMaybe<Scalars['ID']['input']>;
  /** The model. Null or a blank inherits. */
  model?: InputMaybe<Scalars['String']['input']>;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Changes its parameters: `temperature`, `topP`, `topK`, `maxOutputTokens`, `stopSequences`, `seed`, `presencePenalty`, `frequencyPenalty`, `reasoningEffort`, `maxTurns`, and any other option under `providerOptions.<provider>`. Each is set whole, and one set to null drops the inherited value. Null clears them all. */
  parameters?: InputMaybe<ValuesPatch>;
  /** The project's key. */
  project: Scalars['ID']['input'];
  /** The task's key. */
  task: Scalars['ID']['input'];
  /** Changes its settings for these blueprints. Null clears them for all. */
  values?: InputMaybe<Array<BlueprintValuesPatch>>;
};

/** The input of `setTrial`. */
export type SetTrialInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** Below 100%, the failure rate unless given, or those that the trial under way has. An empty list sets none. At 100% there can be none. */
  guards?: InputMaybe<Array<GuardInput>>;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Of the units, from 0.01 to 100. Raising it keeps all who were in. */
  percent: Scalars['Float']['input'];
  /** Where to serve it. Null for all, as a new trial has unless given. */
  projects?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** The proposal's number. */
  proposal: Scalars['Int']['input'];
};

/** The input of `settleConflict`. */
export type SettleConflictInput = {
  /** The proposal's revision, as you saw it. Refuses with `CONFLICT` if its changes have been edited since. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** Which value. */
  keep: ConflictSide;
  /** The change's `key`. */
  key: Scalars['ID']['input'];
  /** The change's `kind`. */
  kind: ChangeKind;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The conflict's `path`. */
  path: Scalars['String']['input'];
  /** The proposal's number. */
  proposal: Scalars['Int']['input'];
};

/** How bad a problem is. */
export type Severity =
  /** The write was refused, or the file didn't load. */
  | 'ERROR'
  /** It worked, and deserves a look. */
  | 'WARNING';

/** The input of `signOut`. */
export type SignOutInput = {
  /** Also revokes this person's other sign-ins, on any machine. */
  everywhere?: InputMaybe<Scalars['Boolean']['input']>;
};

/** The result of signing out. */
export type SignOutPayload = Payload & {
  __typename?: 'SignOutPayload';
  /** Why the write was refused. With any, nothing was written. */
  errors: Array<Problem>;
  /** A revision that includes this write, for `atLeast`. Null when refused, and on a dry run. */
  revision?: Maybe<Scalars['Revision']['output']>;
  /** How many tokens were revoked. 0 for a caller who didn't sign in. */
  revoked: Scalars['Int']['output'];
  /** What deserves a look, though the write worked. */
  warnings: Array<Problem>;
};

/** A named text that `{{> key}}` includes in a prompt, a message, instructions or another snippet. */
export type Snippet = Node & {
  __typename?: 'Snippet';
  /** Opaque, and unique across the service. */
  id: Scalars['ID']['output'];
  /** What an include calls it. */
  key: Scalars['ID']['output'];
  /** Whether a project may have its own text. */
  overridable: Scalars['Boolean']['output'];
  /** Null for the global text. */
  project?: Maybe<Project>;
  /** The commit that last wrote it, for `expectedRevision`. */
  revision: Scalars['Revision']['output'];
  /** With includes and placeholders as written. Null for a global text where prompts are hidden. */
  text?: Maybe<Scalars['String']['output']>;
  /** When it was last written. */
  updatedAt: Scalars['DateTime']['output'];
  /** The first of the texts that include it, from the furthest layer to the nearest. A blueprint counts with the versions that are current, pinned or run by a worker. */
  usedBy: Array<Place>;
  /** How many texts include it. */
  usedByCount: Scalars['Int']['output'];
};


/** A named text that `{{> key}}` includes in a prompt, a message, instructions or another snippet. */
export type SnippetUsedByArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** A page of `Snippet` items. */
export type SnippetConnection = {
  __typename?: 'SnippetConnection';
  /** The items, each with its cursor. */
  edges: Array<SnippetEdge>;
  /** The items. */
  nodes: Array<Snippet>;
  /** How to go on. */
  pageInfo: PageInfo;
  /** How many match, on all pages. */
  totalCount: Scalars['Int']['output'];
};

/** A `Snippet` with its place in the order. */
export type SnippetEdge = {
  __typename?: 'SnippetEdge';
  /** Pass it as `after` for the items behind this one. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: Snippet;
};

/** The result of saving a snippet. */
export type SnippetPayload = Payload & {
  __typename?: 'SnippetPayload';
  /** Why the write was refused. With any, nothing was written. */
  errors: Array<Problem>;
  /** What the write does, or on a dry run would do. Worked out only when selected. Null when refused. For a write into a proposal, what releasing all of that would do. */
  impact?: Maybe<Impact>;
  /** A revision that includes this write, for `atLeast`. Null when refused, and on a dry run. */
  revision?: Maybe<Scalars['Revision']['output']>;
  /** As stored, also after `CONFLICT`. Null for a project that has no text of its own. */
  snippet?: Maybe<Snippet>;
  /** What deserves a look, though the write worked. */
  warnings: Array<Problem>;
};

/** The input of `startRun`. */
export type StartRunInput = {
  /** The agent, as in `effectiveConfig`. */
  blueprint?: InputMaybe<Scalars['ID']['input']>;
  /** The worker's own version, so that the settings fit its code. */
  blueprintVersion?: InputMaybe<Scalars['String']['input']>;
  /** Unique within the project. A retry gets the same run, and other input under the same key `CONFLICT`. */
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  /** How long it lasts without `renewRun`: 3600 for a run with a task, and no limit for one without. */
  leaseSeconds?: InputMaybe<Scalars['Int']['input']>;
  /** The list's key. Without it, a stored task's list is used. */
  list?: InputMaybe<Scalars['ID']['input']>;
  /** The worker's own notes. */
  metadata?: InputMaybe<Scalars['JSONObject']['input']>;
  /** The profile's key, as in `effectiveConfig`. */
  profile?: InputMaybe<Scalars['ID']['input']>;
  /** The project's key. */
  project?: InputMaybe<Scalars['ID']['input']>;
  /** False stores the configuration with its placeholders unfilled, and no variables. */
  storeVariables?: InputMaybe<Scalars['Boolean']['input']>;
  /** The host's own id of the person or conversation that the run is for. It decides a trial's arm. */
  subject?: InputMaybe<Scalars['String']['input']>;
  /** The task to hold, which is stored if it is new. Omit it for a conversation. */
  task?: InputMaybe<Scalars['ID']['input']>;
  /** For people. The task's title unless given. */
  title?: InputMaybe<Scalars['String']['input']>;
  /** Its trace in the host's telemetry. */
  traceId?: InputMaybe<Scalars['String']['input']>;
  /** Text for the prompt's placeholders. */
  variables?: InputMaybe<Scalars['JSONObject']['input']>;
};

/** The input of `stopTrial`. */
export type StopTrialInput = {
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The proposal's number. */
  proposal: Scalars['Int']['input'];
};

/** One record, in the shape that a `Change` gives it. */
export type StoredRecord = {
  __typename?: 'StoredRecord';
  /** As `Change.key`. */
  key: Scalars['ID']['output'];
  /** The kind of record. */
  kind: ChangeKind;
  /** Its project. Null for a global record. */
  projectKey?: Maybe<Scalars['ID']['output']>;
  /** As `Change.record`. */
  record: Scalars['JSONObject']['output'];
  /** The commit that last wrote it, to pass as `expectedRevision`. */
  revision: Scalars['Revision']['output'];
};

/** A page of records. A cursor keeps the revision of the first page. */
export type StoredRecordConnection = {
  __typename?: 'StoredRecordConnection';
  /** The records. */
  nodes: Array<StoredRecord>;
  /** How to go on. */
  pageInfo: PageInfo;
  /** What all pages are as of. Pass it to `changes` as `after`. */
  revision: Scalars['Revision']['output'];
};

/** Pushes, over a WebSocket that speaks `graphql-transport-ws`. */
export type Subscription = {
  __typename?: 'Subscription';
  /** Every commit in order, with none missed or repeated. Ends with `NOT_FOUND` after the commit that deletes its project. */
  changes: Commit;
  /** The current configuration at once, then whenever a selected field other than `revision` changes. Ends with `NOT_FOUND` when its project or list is deleted. */
  effectiveConfig: EffectiveConfig;
  /** Every stored task of a project or a list, in pages. Then those whose selected fields other than `revision` change, and those that come or go. Ends with `NOT_FOUND` when its project or list is deleted. */
  effectiveConfigs: TaskConfigsEvent;
  /** A list, whenever it or its override changes. Ends with `NOT_FOUND` once the project is deleted. */
  listUpdated: ListEvent;
  /** A task, whenever it, its override or its running state changes. Ends with `NOT_FOUND` once the project is deleted. */
  taskUpdated: TaskEvent;
};


/** Pushes, over a WebSocket that speaks `graphql-transport-ws`. */
export type SubscriptionChangesArgs = {
  after?: InputMaybe<Scalars['Revision']['input']>;
  blueprint?: InputMaybe<Scalars['ID']['input']>;
  kinds?: InputMaybe<Array<ChangeKind>>;
  list?: InputMaybe<Scalars['ID']['input']>;
  project?: InputMaybe<Scalars['ID']['input']>;
  task?: InputMaybe<Scalars['ID']['input']>;
};


/** Pushes, over a WebSocket that speaks `graphql-transport-ws`. */
export type SubscriptionEffectiveConfigArgs = {
  beneath?: InputMaybe<LayerKind>;
  blueprint?: InputMaybe<Scalars['ID']['input']>;
  blueprintVersion?: InputMaybe<Scalars['String']['input']>;
  list?: InputMaybe<Scalars['ID']['input']>;
  profile?: InputMaybe<Scalars['ID']['input']>;
  project?: InputMaybe<Scalars['ID']['input']>;
  proposal?: InputMaybe<Scalars['Int']['input']>;
  subject?: InputMaybe<Scalars['String']['input']>;
  task?: InputMaybe<Scalars['ID']['input']>;
  useDefaultProfile?: InputMaybe<Scalars['Boolean']['input']>;
  variables?: InputMaybe<Scalars['JSONObject']['input']>;
};


/** Pushes, over a WebSocket that speaks `graphql-transport-ws`. */
export type SubscriptionEffectiveConfigsArgs = {
  list?: InputMaybe<Scalars['ID']['input']>;
  project: Scalars['ID']['input'];
};


/** Pushes, over a WebSocket that speaks `graphql-transport-ws`. */
export type SubscriptionListUpdatedArgs = {
  after?: InputMaybe<Scalars['Revision']['input']>;
  list?: InputMaybe<Scalars['ID']['input']>;
  project: Scalars['ID']['input'];
};


/** Pushes, over a WebSocket that speaks `graphql-transport-ws`. */
export type SubscriptionTaskUpdatedArgs = {
  after?: InputMaybe<Scalars['Revision']['input']>;
  list?: InputMaybe<Scalars['ID']['input']>;
  project: Scalars['ID']['input'];
  task?: InputMaybe<Scalars['ID']['input']>;
};

/** The input of `syncBoard`. */
export type SyncBoardInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** The server's `revision` from before the host read its board. Refuses with `CONFLICT` if a list, task or override that the sync would write or delete has been written or deleted since, so that an old board can't undo a newer edit. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** At most 1,000, each key once. */
  lists: Array<BoardListInput>;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The project's key. */
  project: Scalars['ID']['input'];
  /** Also deletes the lists and tasks that aren't given, with an `OVERRIDE_DELETED` warning for each override that goes with them. These stay, with a warning: a running task, a list that still holds a task or a running run, and under a review rule a list that has an override. */
  prune?: InputMaybe<Scalars['Boolean']['input']>;
  /** At most 10,000, each key once. */
  tasks: Array<BoardTaskInput>;
};

/** The result of syncing a board. */
export type SyncBoardPayload = Payload & {
  __typename?: 'SyncBoardPayload';
  /** How many lists and tasks it creates. A dry run counts them too. Null when refused. */
  created?: Maybe<Scalars['Int']['output']>;
  /** How many lists and tasks it deletes. A dry run counts them too. Null when refused. */
  deleted?: Maybe<Scalars['Int']['output']>;
  /** Why the write was refused. With any, nothing was written. */
  errors: Array<Problem>;
  /** What the write does, or on a dry run would do. Worked out only when selected. Null when refused. For a write into a proposal, what releasing all of that would do. */
  impact?: Maybe<Impact>;
  /** A revision that includes this write, for `atLeast`. Null when refused, and on a dry run. */
  revision?: Maybe<Scalars['Revision']['output']>;
  /** How many lists and tasks it renames or moves. A dry run counts them too. Null when refused. */
  updated?: Maybe<Scalars['Int']['output']>;
  /** What deserves a look, though the write worked. */
  warnings: Array<Problem>;
};

/** One of the host's tasks. */
export type Task = Node & {
  __typename?: 'Task';
  /** What it runs with now. */
  effectiveConfig: EffectiveConfig;
  /** Opaque, and unique across the service. */
  id: Scalars['ID']['output'];
  /** The host's own name for it, unique within its project. */
  key: Scalars['ID']['output'];
  /** The list that it is filed under. */
  list?: Maybe<TaskList>;
  /** What it sets. Null when nothing. */
  override?: Maybe<Override>;
  /** The project that holds it. */
  project: Project;
  /** The commit that last wrote it. Its override has its own. */
  revision: Scalars['Revision']['output'];
  /** Whether a run holds it. Its override can't be changed meanwhile. */
  running: Scalars['Boolean']['output'];
  /** For people. */
  title?: Maybe<Scalars['String']['output']>;
};


/** One of the host's tasks. */
export type TaskEffectiveConfigArgs = {
  blueprint?: InputMaybe<Scalars['ID']['input']>;
  profile?: InputMaybe<Scalars['ID']['input']>;
};

/** One task of a board. */
export type TaskConfig = {
  __typename?: 'TaskConfig';
  /** What it runs with. Null for a task that was deleted or has left the list. */
  config?: Maybe<EffectiveConfig>;
  /** The task's key. */
  key: Scalars['ID']['output'];
};

/** Some tasks of a board, with their configurations. */
export type TaskConfigsEvent = {
  __typename?: 'TaskConfigsEvent';
  /** False while first pages are still to come, and true from then on. */
  complete: Scalars['Boolean']['output'];
  /** True only in a subscription's first event. After a reconnect, drop the tasks that you had. */
  first: Scalars['Boolean']['output'];
  /** What all that it holds is as of. Several events in a row may have the same. */
  revision: Scalars['Revision']['output'];
  /** 500 at most, in no order. */
  tasks: Array<TaskConfig>;
};

/** A page of `Task` items. */
export type TaskConnection = {
  __typename?: 'TaskConnection';
  /** The items, each with its cursor. */
  edges: Array<TaskEdge>;
  /** The items. */
  nodes: Array<Task>;
  /** How to go on. */
  pageInfo: PageInfo;
  /** How many match, on all pages. */
  totalCount: Scalars['Int']['output'];
};

/** A `Task` with its place in the order. */
export type TaskEdge = {
  __typename?: 'TaskEdge';
  /** Pass it as `after` for the items behind this one. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: Task;
};

/** A task, its override or its running state changed. */
export type TaskEvent = {
  __typename?: 'TaskEvent';
  /** The task's key. */
  key: Scalars['ID']['output'];
  /** The commit. */
  revision: Scalars['Revision']['output'];
  /** The task, with all that it leads to, as that commit left it. Null once deleted. */
  task?: Maybe<Task>;
};

/** One of the host's lists of tasks. */
export type TaskList = Node & {
  __typename?: 'TaskList';
  /** One of chore, feat, fix, refactor, docs, test, ci, perf, style, build. chore unless set. */
  defaultCommitType: Scalars['String']['output'];
  /** What a task in it runs with now, unless the task has an override. */
  effectiveConfig: EffectiveConfig;
  /** Opaque, and unique across the service. */
  id: Scalars['ID']['output'];
  /** The host's own name for it, unique within its project. */
  key: Scalars['ID']['output'];
  /** For people. */
  name: Scalars['String']['output'];
  /** What it sets. Null when nothing. */
  override?: Maybe<Override>;
  /** The project that holds it. */
  project: Project;
  /** The commit that last wrote it. Its override has its own. */
  revision: Scalars['Revision']['output'];
  /** Where its tasks run, on the worker's disk. */
  workingDir?: Maybe<Scalars['String']['output']>;
};


/** One of the host's lists of tasks. */
export type TaskListEffectiveConfigArgs = {
  blueprint?: InputMaybe<Scalars['ID']['input']>;
  profile?: InputMaybe<Scalars['ID']['input']>;
};

/** A page of `TaskList` items. */
export type TaskListConnection = {
  __typename?: 'TaskListConnection';
  /** The items, each with its cursor. */
  edges: Array<TaskListEdge>;
  /** The items. */
  nodes: Array<TaskList>;
  /** How to go on. */
  pageInfo: PageInfo;
  /** How many match, on all pages. */
  totalCount: Scalars['Int']['output'];
};

/** A `TaskList` with its place in the order. */
export type TaskListEdge = {
  __typename?: 'TaskListEdge';
  /** Pass it as `after` for the items behind this one. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: TaskList;
};

/** The result of saving a task. */
export type TaskPayload = Payload & {
  __typename?: 'TaskPayload';
  /** Why the write was refused. With any, nothing was written. */
  errors: Array<Problem>;
  /** What the write does, or on a dry run would do. Worked out only when selected. Null when refused. For a write into a proposal, what releasing all of that would do. */
  impact?: Maybe<Impact>;
  /** A revision that includes this write, for `atLeast`. Null when refused, and on a dry run. */
  revision?: Maybe<Scalars['Revision']['output']>;
  /** As stored, also after `CONFLICT`. */
  task?: Maybe<Task>;
  /** What deserves a look, though the write worked. */
  warnings: Array<Problem>;
};

/** The input of `testWebhook`. */
export type TestWebhookInput = {
  /** The webhook's key. */
  key: Scalars['ID']['input'];
};

/** A bearer token, without its secret. It is deleted soon after it expires, unless it is a PROVISIONER's. */
export type Token = Node & {
  __typename?: 'Token';
  /** Who holds it. */
  actor: Actor;
  /** When it was made. */
  createdAt: Scalars['DateTime']['output'];
  /** When it stops working. Null means never. */
  expiresAt?: Maybe<Scalars['DateTime']['output']>;
  /** Blueprints' prompts and front matter, and the instructions of global layers, read as null everywhere. With a limit to projects, so do the notes of global commits. */
  hidePrompts: Scalars['Boolean']['output'];
  /** Opaque, and unique across the service. */
  id: Scalars['ID']['output'];
  /** Who holds it. The history shows this as the actor. */
  name: Scalars['String']['output'];
  /** The host's own id of the person who holds it. Tokens that one maker made for the same person are one `Actor`. */
  person?: Maybe<Scalars['String']['output']>;
  /** The keys of the projects that it is limited to. Null means every project. A PROVISIONER also has those that it made. */
  projects?: Maybe<Array<Scalars['ID']['output']>>;
  /** When it was revoked, if it was. */
  revokedAt?: Maybe<Scalars['DateTime']['output']>;
  /** What it may do. */
  role: Role;
};

/** A page of `Token` items. */
export type TokenConnection = {
  __typename?: 'TokenConnection';
  /** The items, each with its cursor. */
  edges: Array<TokenEdge>;
  /** The items. */
  nodes: Array<Token>;
  /** How to go on. */
  pageInfo: PageInfo;
  /** How many match, on all pages. */
  totalCount: Scalars['Int']['output'];
};

/** A `Token` with its place in the order. */
export type TokenEdge = {
  __typename?: 'TokenEdge';
  /** Pass it as `after` for the items behind this one. */
  cursor: Scalars['String']['output'];
  /** The item. */
  node: Token;
};

/** The result of a write to a token. */
export type TokenPayload = Payload & {
  __typename?: 'TokenPayload';
  /** Why the write was refused. With any, nothing was written. */
  errors: Array<Problem>;
  /** A revision that includes this write, for `atLeast`. Null when refused, and on a dry run. */
  revision?: Maybe<Scalars['Revision']['output']>;
  /** The bearer secret of a new token, shown this once. Only its hash is stored. */
  secret?: Maybe<Scalars['String']['output']>;
  /** As stored. */
  token?: Maybe<Token>;
  /** What deserves a look, though the write worked. */
  warnings: Array<Problem>;
};

/** Whether a token still works. */
export type TokenState =
  /** It works. */
  | 'ACTIVE'
  /** Its time has run out. */
  | 'EXPIRED'
  /** It has been revoked. */
  | 'REVOKED';

/** A name and a description in one language. */
export type Translation = {
  __typename?: 'Translation';
  /** Null falls back to the untranslated one. */
  description?: Maybe<Scalars['String']['output']>;
  /** A language tag, such as `de` or `fr-CH`. */
  locale: Scalars['String']['output'];
  /** Null falls back to the untranslated name. */
  name?: Maybe<Scalars['String']['output']>;
};

/** A name and a description in one language. */
export type TranslationInput = {
  /** The description in that language. */
  description?: InputMaybe<Scalars['String']['input']>;
  /** A language tag, such as `de` or `fr-CH`. */
  locale: Scalars['String']['input'];
  /** The name in that language. */
  name?: InputMaybe<Scalars['String']['input']>;
};

/** A proposal served to some of the units, with how their runs compare. */
export type Trial = {
  __typename?: 'Trial';
  /** The control's ended runs. */
  control: RunStats;
  /** Null while it runs. */
  end?: Maybe<TrialEnd>;
  /** Null while it runs. */
  endedAt?: Maybe<Scalars['DateTime']['output']>;
  /** Projects that left it, because a change of their own conflicts with it or their own runs broke a guard. */
  excludedProjects: Array<Scalars['ID']['output']>;
  /** What ends it by itself. */
  guards: Array<Guard>;
  /** The failure rate, duration, cost and tokens, then the guarded scores, then the commonest others. */
  metrics: Array<MetricComparison>;
  /** The proposal's changes have been edited since, so these results aren't of what it holds now. */
  outdated: Scalars['Boolean']['output'];
  /** At 100%, where no guard can act, those that it has again once it is lowered. Otherwise empty. */
  pausedGuards: Array<Guard>;
  /** Of the units. */
  percent: Scalars['Float']['output'];
  /** Where it is served. Null for all. */
  projects?: Maybe<Array<Scalars['ID']['output']>>;
  /** Why it ended, in a sentence with the figures. */
  reason?: Maybe<Scalars['String']['output']>;
  /** Runs that it would have changed, but that count in neither arm: they had no subject and no task, or their config was read without their subject. */
  runsWithoutUnit: Scalars['Int']['output'];
  /** When the projects or the percent were last set. Results count from then. */
  since: Scalars['DateTime']['output'];
  /** The trial arm's ended runs. */
  trial: RunStats;
};

/** Which of a trial's two configurations a unit gets. */
export type TrialArm =
  /** The live one. */
  | 'CONTROL'
  /** The one with the proposal laid over. */
  | 'TRIAL';

/** The trial that a request falls under. Its unit is its `subject`, else `<project>/<task>`. The arm is `TRIAL` when the first four bytes of SHA-256 of `<proposal>:<unit>`, big-endian, modulo 10,000, are below `percent` × 100, rounded. */
export type TrialAssignment = {
  __typename?: 'TrialAssignment';
  /** Null for a request with no unit, below 100%. It gets the control. */
  arm?: Maybe<TrialArm>;
  /** The control at this revision, so that a client can choose in memory. Its own `trial` is null. */
  controlConfig: EffectiveConfig;
  /** Of the units, in hundredths at the finest. */
  percent: Scalars['Float']['output'];
  /** The proposal's number. */
  proposal: Scalars['Int']['output'];
  /** The same for the trial arm. */
  trialConfig: EffectiveConfig;
};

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

/** The tokens that a run used with one model. */
export type Usage = {
  __typename?: 'Usage';
  /** Those read from the provider's cache. */
  cachedInputTokens: Scalars['Int']['output'];
  /** In US dollars, as it was when this was stored. Null when the model had no price. */
  cost?: Maybe<Scalars['Float']['output']>;
  /** Cached ones included. */
  inputTokens: Scalars['Int']['output'];
  /** Null when the run has none either. */
  model?: Maybe<Scalars['String']['output']>;
  /** Reasoning included. */
  outputTokens: Scalars['Int']['output'];
};

/** The tokens that a run used with one model. */
export type UsageInput = {
  /** Those read from the provider's cache. */
  cachedInputTokens?: InputMaybe<Scalars['Int']['input']>;
  /** In US dollars. Worked out from the model's price unless given. */
  cost?: InputMaybe<Scalars['Float']['input']>;
  /** Cached ones included. */
  inputTokens: Scalars['Int']['input'];
  /** The run's model unless given. */
  model?: InputMaybe<Scalars['String']['input']>;
  /** Reasoning included. */
  outputTokens: Scalars['Int']['input'];
};

/** A change to a profile's settings, or to a layer's parameters. */
export type ValuesPatch = {
  /** Merged into the stored values, after `unset`. Objects merge key by key; the rest is replaced. */
  set?: InputMaybe<Scalars['JSONObject']['input']>;
  /** JSON Pointers to inherit again. The empty pointer means all. */
  unset?: InputMaybe<Array<Scalars['String']['input']>>;
};

/** The token that a request came with. */
export type Viewer = {
  __typename?: 'Viewer';
  /** Who holds it. */
  actor: Actor;
  /** When it stops working. Null means never. */
  expiresAt?: Maybe<Scalars['DateTime']['output']>;
  /** Blueprints' prompts and front matter, and the instructions of global layers, read as null everywhere. With a limit to projects, so do the notes of global commits. */
  hidePrompts: Scalars['Boolean']['output'];
  /** Who holds it. The history shows this as the actor. */
  name: Scalars['String']['output'];
  /** The host's own id of the person who holds it. Tokens that one maker made for the same person are one `Actor`. */
  person?: Maybe<Scalars['String']['output']>;
  /** The keys of the projects that it is limited to. Null means every project. A PROVISIONER also has those that it made. */
  projects?: Maybe<Array<Scalars['ID']['output']>>;
  /** What it may do. */
  role: Role;
};

/** A receiver that is told of each commit, in order and at least once. */
export type Webhook = Node & {
  __typename?: 'Webhook';
  /** Newest first. The last 100 are kept. */
  attempts: Array<WebhookAttempt>;
  /** The last commit that it has been sent, or had no need of. */
  deliveredUpTo: Scalars['Revision']['output'];
  /** Whether it is sent anything. */
  enabled: Scalars['Boolean']['output'];
  /** Since when its attempts have failed. Null after one that worked, and after a save. */
  failingSince?: Maybe<Scalars['DateTime']['output']>;
  /** What it is sent. */
  format: WebhookFormat;
  /** Opaque, and unique across the service. */
  id: Scalars['ID']['output'];
  /** Your own name for it. */
  key: Scalars['ID']['output'];
  /** The kinds of record that it is told of. Null means those that `history` shows unasked, and `PROPOSAL`. */
  kinds?: Maybe<Array<ChangeKind>>;
  /** When a failed attempt is made again. */
  nextAttemptAt?: Maybe<Scalars['DateTime']['output']>;
  /** Why Reins switched it off, if it did. */
  offReason?: Maybe<Scalars['String']['output']>;
  /** Only the origin: the rest of a URL is often a secret. */
  origin: Scalars['String']['output'];
  /** Whether that project has been deleted. It isn't told of another that has the key since. */
  projectIsGone: Scalars['Boolean']['output'];
  /** The project that it is limited to. */
  projectKey?: Maybe<Scalars['ID']['output']>;
  /** The commit that last wrote it. */
  revision: Scalars['Revision']['output'];
};


/** A receiver that is told of each commit, in order and at least once. */
export type WebhookAttemptsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** One request to a webhook's receiver. */
export type WebhookAttempt = {
  __typename?: 'WebhookAttempt';
  /** When it began. */
  at: Scalars['DateTime']['output'];
  /** How long it took. */
  durationMs: Scalars['Int']['output'];
  /** Why it failed. Null when it worked. */
  error?: Maybe<Scalars['String']['output']>;
  /** Whether `testWebhook` sent it. */
  isTest: Scalars['Boolean']['output'];
  /** The commit that it told of. For a test, the newest at the time. */
  revision: Scalars['Revision']['output'];
  /** The answer's HTTP status, if one came. */
  status?: Maybe<Scalars['Int']['output']>;
};

/** What a webhook is sent. */
export type WebhookFormat =
  /** One line with a link to the console, for a Slack incoming webhook. */
  | 'SLACK'
  /** JSON that names the commit, signed as the Standard Webhooks specification says. */
  | 'STANDARD';

/** The result of saving or testing a webhook. */
export type WebhookPayload = Payload & {
  __typename?: 'WebhookPayload';
  /** How a test went. */
  attempt?: Maybe<WebhookAttempt>;
  /** Why the write was refused. With any, nothing was written. */
  errors: Array<Problem>;
  /** A revision that includes this write, for `atLeast`. Null when refused, and on a dry run. */
  revision?: Maybe<Scalars['Revision']['output']>;
  /** A new signing secret, shown this once. `SLACK` has none. */
  secret?: Maybe<Scalars['String']['output']>;
  /** What deserves a look, though the write worked. */
  warnings: Array<Problem>;
  /** As stored, also after `CONFLICT`. */
  webhook?: Maybe<Webhook>;
};

/** The input of `withdrawChange`. */
export type WithdrawChangeInput = {
  /** The proposal's revision, as you saw it. Refuses with `CONFLICT` if its changes have been edited since. */
  expectedRevision?: InputMaybe<Scalars['Revision']['input']>;
  /** The change's `key`. */
  key: Scalars['ID']['input'];
  /** The change's `kind`. */
  kind: ChangeKind;
  /** Why. It is kept with the commit. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The proposal's number. */
  proposal: Scalars['Int']['input'];
};

/** One step of an agent's workflow. Steps are joined by the events that they emit and accept. */
export type WorkflowStep = {
  __typename?: 'WorkflowStep';
  /** The events that set it off. */
  accepts: Array<Scalars['String']['output']>;
  /** What it does. */
  description?: Maybe<Scalars['String']['output']>;
  /** The events that it can send on. */
  emits: Array<Scalars['String']['output']>;
  /** Unique among the agent's steps. */
  name: Scalars['String']['output'];
};

/** One step of an agent's workflow. Steps are joined by the events that they emit and accept. */
export type WorkflowStepInput = {
  /** The events that set it off. */
  accepts: Array<Scalars['String']['input']>;
  /** What it does. */
  description?: InputMaybe<Scalars['String']['input']>;
  /** The events that it can send on. */
  emits: Array<Scalars['String']['input']>;
  /** Unique among the agent's steps. */
  name: Scalars['String']['input'];
};
