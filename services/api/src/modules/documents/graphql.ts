import { applyConfig } from "./apply-config.ts";
import { exportConfig } from "./export-config.ts";
import { builder } from "../../graphql/builder.ts";
import { RegisterBlueprintInput } from "../blueprints/mutations.graphql.ts";
import { BulkPayload } from "../history/bulk-payload.graphql.ts";
import { mutation } from "../../graphql/mutation.ts";

builder.queryField("exportConfig", (t) =>
  t.field({
    type: "JSONObject",
    description:
      "What administrators have set, as a document for `applyConfig`. It holds no blueprint and no secret. `/config.schema.json` describes it.",
    args: {
      project: t.arg.id({ description: "Only this project, without the global scope." }),
      withoutTasks: t.arg.boolean({
        description: "Leaves out tasks and their overrides, which applying it then leaves alone.",
      }),
    },
    resolve: (_root, args, context) => exportConfig(context, args),
  }),
);

const ProposeInput = builder.inputType("ProposeInput", {
  description: "A proposal to write into. Its fields are those of `saveProposal`.",
  fields: (t) => ({
    project: t.id({ description: "Keeps a new proposal to this project's records." }),
    key: t.string({ description: "Finds the proposal with this key that hasn't ended, or names a new one." }),
    title: t.string({ description: "What it is for, in a few words. A new one needs it." }),
    description: t.string({ description: "More about it, as plain text." }),
  }),
});

mutation("applyConfig", {
  description:
    "Stores what a document has changed since it was last applied, in one commit: all of it or nothing, and by the rules of a direct write. What only someone else has changed stays, with a `DRIFT` warning, and what both have is a `CONFLICT`. Stored secrets stay. A task that was deleted is left out, with a `TASK_DELETED` warning. A problem's `path` points into the document.",
  input: (t) => ({
    document: t.field({ type: "JSONObject", required: true, description: "As `exportConfig` gives it." }),
    prune: t.boolean({
      description:
        "Also removes the profiles, overrides, switches and model replacements that an earlier apply brought and the document lacks, from its projects and, if it has one, the global scope. With `overwrite`, all that it lacks.",
    }),
    overwrite: t.boolean({
      description: "Lets the document win over what others have changed since it was last applied.",
    }),
    oneOff: t.boolean({
      description:
        "For a script's own edit. The document wins, and isn't remembered, so a later apply treats it as someone else's change.",
    }),
    blueprints: t.field({
      type: [RegisterBlueprintInput],
      description:
        "Agents to register first. With `proposal` or `propose`, they go into the proposal as pushed files. Otherwise it is only for a dry run, which previews a new agent together with its profiles.",
    }),
    propose: t.field({
      type: ProposeInput,
      description:
        "Saves a proposal and writes into it, in one commit. A write that is refused or changes nothing makes none, and one that `replaceChanges` leaves empty is closed.",
    }),
    replaceChanges: t.boolean({
      description:
        "With `proposal` or `propose`, makes this write all that the proposal holds, as for a branch's latest state. Where that changes nothing, approvals stand.",
    }),
    expectedRevision: t.field({
      type: "Revision",
      description:
        "Refuses with `CONFLICT` if anything that it would change has changed since this revision.",
    }),
  }),
  with: ["note"],
  proposable: true,
  dryRun: true,
  payload: BulkPayload,
  needs: "edit",
  run: (context, input) => applyConfig(context, input),
});
