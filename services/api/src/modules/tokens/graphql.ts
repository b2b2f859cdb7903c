import type { FieldMap } from "@pothos/core";
import type { Viewer } from "../../core/access.ts";
import { ActorRef } from "../../graphql/actor.ts";
import { builder, type SchemaTypes } from "../../graphql/builder.ts";
import { connectionOf, pageArgs } from "../../graphql/connection.ts";
import { mutation, Payload } from "../../graphql/mutation.ts";
import type { Written } from "../../graphql/outcome.ts";
import { commitTime } from "../history/revisions.ts";
import { NodeRef } from "../nodes/graphql.ts";
import { createToken } from "./create-token.ts";
import { listTokens } from "./read-tokens.ts";
import type { TokenRecord } from "./record.ts";
import { revokeToken, type TokenResult } from "./service.ts";

const Role = builder.enumType("Role", {
  description: "What a token may do.",
  values: {
    ADMIN: { description: "Everything, in every project." },
    EDITOR: { description: "Reads, without secrets. Writes profiles, overrides, switches, lists and tasks." },
    VIEWER: { description: "Reads, without secrets." },
    RUNNER: {
      description: "Reads, with secrets. Starts, renews and finishes runs, and registers code agents.",
    },
    DEPLOYER: {
      description:
        "For CI. What an EDITOR may, and pushes and deletes agent files, and creates and renames projects.",
    },
    PROVISIONER: {
      description:
        "For a portal's backend. Creates, renames and deletes its own projects, and makes and revokes VIEWER and EDITOR tokens for them. Reads nothing else.",
    },
  } as const,
});

const TokenState = builder.enumType("TokenState", {
  description: "Whether a token still works.",
  values: {
    ACTIVE: { description: "It works." },
    EXPIRED: { description: "Its time has run out." },
    REVOKED: { description: "It has been revoked." },
  } as const,
});

const NAME = "Who holds it. The history shows this as the actor.";
const PERSON =
  "The host's own id of the person who holds it. Tokens that one maker made for the same person are one `Actor`.";
const HIDE_PROMPTS =
  "Blueprints' prompts and front matter, and the instructions of global layers, read as null everywhere. With a limit to projects, so do the notes of global commits.";

function rights(t: PothosSchemaTypes.ObjectFieldBuilder<SchemaTypes, Viewer>): FieldMap {
  return {
    name: t.exposeString("name", { description: NAME }),
    person: t.exposeString("person", { nullable: true, description: PERSON }),
    actor: t.field({ type: ActorRef, description: "Who holds it.", resolve: (viewer) => viewer }),
    role: t.expose("role", { type: Role, description: "What it may do." }),
    projects: t.idList({
      nullable: true,
      description:
        "The keys of the projects that it is limited to. Null means every project. A PROVISIONER also has those that it made.",
      resolve: ({ projects, managedProjects }) => (managedProjects ?? projects)?.map(({ key }) => key),
    }),
    hidePrompts: t.exposeBoolean("hidePrompts", { description: HIDE_PROMPTS }),
    expiresAt: t.field({
      type: "DateTime",
      nullable: true,
      description: "When it stops working. Null means never.",
      resolve: ({ expiresAt }) => (expiresAt === null ? null : new Date(expiresAt)),
    }),
  };
}

const ViewerRef = builder.objectRef<Viewer>("Viewer").implement({
  description: "The token that a request came with.",
  fields: rights,
});

const TokenRef = builder.objectRef<TokenRecord>("Token").implement({
  description:
    "A bearer token, without its secret. It is deleted soon after it expires, unless it is a PROVISIONER's.",
  interfaces: [NodeRef],
  fields: (t) => ({
    ...rights(t),
    createdAt: t.field({
      type: "DateTime",
      description: "When it was made.",
      resolve: (token, _args, context) => commitTime(context, token.createRevision),
    }),
    revokedAt: t.field({
      type: "DateTime",
      nullable: true,
      description: "When it was revoked, if it was.",
      resolve: ({ revokeRevision }, _args, context) =>
        revokeRevision === null ? null : commitTime(context, revokeRevision),
    }),
  }),
});

const TokenConnection = connectionOf(TokenRef);

builder.queryFields((t) => ({
  viewer: t.field({
    type: ViewerRef,
    description: "The caller.",
    resolve: (_root, _args, context) => context.viewer,
  }),
  tokens: t.field({
    type: TokenConnection,
    description: "The tokens, newest first. For ADMIN, and for a PROVISIONER those that it made.",
    args: {
      search: t.arg.string({ description: "Words in the name or the person." }),
      person: t.arg.string({ description: "Only those made for exactly this person, by any maker." }),
      role: t.arg({ type: Role, description: "Only those with this role." }),
      project: t.arg.id({ description: "Only those whose `projects` has this key." }),
      state: t.arg({ type: TokenState, description: "Only those in this state." }),
      ...pageArgs,
    },
    resolve: (_root, args, context) => listTokens(context, args),
  }),
}));

const TokenPayload = builder.objectRef<Written<TokenResult>>("TokenPayload").implement({
  description: "The result of a write to a token.",
  interfaces: [Payload],
  fields: (t) => ({
    token: t.expose("token", { type: TokenRef, nullable: true, description: "As stored." }),
    secret: t.exposeString("secret", {
      nullable: true,
      description: "The bearer secret of a new token, shown this once. Only its hash is stored.",
    }),
  }),
});

mutation("createToken", {
  description:
    "Makes a token. A PROVISIONER makes only VIEWER and EDITOR tokens for its projects, which get its `hidePrompts` and expire no later than it does.",
  input: (t) => ({
    name: t.string({ required: true, description: NAME }),
    person: t.string({ description: PERSON }),
    role: t.field({ type: Role, required: true, description: "What it may do." }),
    projects: t.idList({
      description:
        "Limits it to these projects, which must exist. To it no others do, and it writes nothing global. For a PROVISIONER: the projects that it acts on besides those that it makes.",
    }),
    hidePrompts: t.boolean({
      description: `${HIDE_PROMPTS} Unless given, true for a PROVISIONER, and for a VIEWER or an EDITOR that is limited to projects.`,
    }),
    expiresInSeconds: t.int({ description: "How long it works. For good unless given." }),
    replaces: t.id({
      description:
        "The `id` of a token of the same role that this one takes over from, and which is revoked. The new one is the same `Actor`, has its `projects` and `hidePrompts` unless given, and keeps a PROVISIONER's projects and tokens.",
    }),
    keepReplaced: t.boolean({ description: "Leaves the replaced token working until it is revoked." }),
  }),
  with: [],
  payload: TokenPayload,
  needs: "manageTokens",
  plan: (changes, input) => createToken(changes, input),
});

mutation("revokeToken", {
  description:
    "Ends a token and its open subscriptions, on every replica. A PROVISIONER's tokens end with it, unless one that replaces it still works.",
  input: (t) => ({ id: t.id({ required: true, description: "The token's `id`, not its secret." }) }),
  with: [],
  payload: TokenPayload,
  needs: "manageTokens",
  plan: (changes, input) => revokeToken(changes, input),
});
