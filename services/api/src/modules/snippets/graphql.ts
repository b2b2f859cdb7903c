import type { Ability } from "../../core/access.ts";
import { visibleSnippetText } from "../../core/hidden-prompts.ts";
import { pageSize } from "../../core/page.ts";
import type { SnippetRecord } from "../../core/records.ts";
import { builder } from "../../graphql/builder.ts";
import { connectionOf, pageArgs } from "../../graphql/connection.ts";
import { LAYER_FIELD_DESCRIPTIONS as described } from "../../graphql/layer-fields.ts";
import { DeletePayload, mutation, Payload } from "../../graphql/mutation.ts";
import type { Written } from "../../graphql/outcome.ts";
import { PlaceRef } from "../configs/place.graphql.ts";
import { commitTime } from "../history/revisions.ts";
import { addImpact } from "../impact/graphql.ts";
import { NodeRef } from "../nodes/graphql.ts";
import { projectOf } from "../scopes/projects.ts";
import { ProjectRef } from "../scopes/refs.graphql.ts";
import { getSnippet, isOverridable, listSnippets, usedBy } from "./read-snippets.ts";
import { deleteSnippet, saveSnippet } from "./service.ts";

const SnippetRef = builder.objectRef<SnippetRecord>("Snippet").implement({
  description:
    "A named text that `{{> key}}` includes in a prompt, a message, instructions or another snippet.",
  interfaces: [NodeRef],
  fields: (t) => ({
    key: t.exposeID("key", { description: "What an include calls it." }),
    project: t.field({
      type: ProjectRef,
      nullable: true,
      description: "Null for the global text.",
      resolve: ({ projectId }, _args, context) => (projectId === null ? null : projectOf(context, projectId)),
    }),
    text: t.string({
      nullable: true,
      description:
        "With includes and placeholders as written. Null for a global text where prompts are hidden.",
      resolve: (snippet, _args, { viewer }) => visibleSnippetText(viewer, snippet),
    }),
    overridable: t.boolean({
      description: "Whether a project may have its own text.",
      resolve: (snippet, _args, context) => isOverridable(context, snippet),
    }),
    usedBy: t.field({
      type: [PlaceRef],
      description:
        "The first of the texts that include it, from the furthest layer to the nearest. A blueprint counts with the versions that are current, pinned or run by a worker.",
      args: { first: pageArgs.first },
      resolve: async (snippet, { first }, context) =>
        (await usedBy(context, snippet)).slice(0, pageSize(first)),
    }),
    usedByCount: t.int({
      description: "How many texts include it.",
      resolve: async (snippet, _args, context) => (await usedBy(context, snippet)).length,
    }),
    revision: t.expose("revision", { type: "Revision", description: described.revision }),
    updatedAt: t.field({
      type: "DateTime",
      description: described.updatedAt,
      resolve: (snippet, _args, context) => commitTime(context, snippet.revision),
    }),
  }),
});

const SnippetConnection = connectionOf(SnippetRef);

const KEY = { required: true, description: "The snippet's key." } as const;
const PROJECT = { description: "For a project's own text, its key. Omit it for the global text." };

builder.queryFields((t) => ({
  snippet: t.field({
    type: SnippetRef,
    nullable: true,
    description: "A snippet's global text, or a project's own. Null when there is none.",
    args: { key: t.arg.id(KEY), project: t.arg.id(PROJECT) },
    resolve: (_root, args, context) => getSnippet(context, args),
  }),
  snippets: t.field({
    type: SnippetConnection,
    description: "The snippets, in the order of their keys.",
    args: {
      project: t.arg.id({
        description: "Gives this project's own text in place of each global one that it overrides.",
      }),
      search: t.arg.string({ description: "Words in the key, or in a text that this token may read." }),
      overridable: t.arg.boolean({
        description: "Only those that are overridable, or with false those that aren't.",
      }),
      ...pageArgs,
    },
    resolve: (_root, args, context) => listSnippets(context, args),
  }),
}));

const SnippetPayload = builder
  .objectRef<Written<{ snippet: SnippetRecord | null }>>("SnippetPayload")
  .implement({
    description: "The result of saving a snippet.",
    interfaces: [Payload],
    fields: (t) => ({
      snippet: t.expose("snippet", {
        type: SnippetRef,
        nullable: true,
        description: "As stored, also after `CONFLICT`. Null for a project that has no text of its own.",
      }),
    }),
  });

addImpact(SnippetPayload);

const abilityFor = ({ project }: { project?: string | null }): Ability =>
  project == null ? "editGlobal" : "edit";

mutation("saveSnippet", {
  description:
    "Creates or updates a snippet, or a project's own text for one. A circle of includes, more than five levels, and a text that would expand past the limit on a prompt are refused.",
  input: (t) => ({
    key: t.id({
      required: true,
      description: "Letters, digits and `.`, `_`, `-` or `/`, starting with a letter or a digit.",
    }),
    project: t.id(PROJECT),
    text: t.string({ description: "It may be empty. For a project, null goes back to the global text." }),
    overridable: t.boolean({
      description:
        "Lets each project have its own text. While it is false, those texts are kept and not used.",
    }),
  }),
  proposable: true,
  dryRun: true,
  payload: SnippetPayload,
  needs: (input) => abilityFor(input),
  plan: (changes, input) => saveSnippet(changes, input),
});

mutation("deleteSnippet", {
  description: "Deletes a snippet, or a project's own text for one.",
  input: (t) => ({
    key: t.id(KEY),
    project: t.id(PROJECT),
    force: t.boolean({
      description:
        "Deletes it although texts include it, and the projects' own texts with it. The includes stay as written. Otherwise `IN_USE`.",
    }),
  }),
  proposable: true,
  dryRun: true,
  payload: DeletePayload,
  needs: (input) => abilityFor(input),
  plan: (changes, input) => deleteSnippet(changes, input),
});
