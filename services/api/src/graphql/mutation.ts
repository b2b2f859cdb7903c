import type {
  InputFieldMap,
  InputFieldRef,
  InputObjectRef,
  InputShapeFromFields,
  ObjectRef,
} from "@pothos/core";
import { requireAbility, type Ability } from "../core/access.ts";
import { checkStorable, type Patch } from "../core/input.ts";
import type { ChangeSet } from "../log/change-set.ts";
import { commit, type WriteInput } from "../log/commit.ts";
import type { OnlyTask } from "../log/task-writes.ts";
import { builder, type SchemaTypes } from "./builder.ts";
import type { Context } from "./context.ts";
import { outcomeOf, type Done, type Outcome, type Written } from "./outcome.ts";
import { ProblemRef } from "./problem.ts";

export type InputBuilder = PothosSchemaTypes.InputFieldBuilder<SchemaTypes, "InputObject">;

export type OptionalField<Value> = InputFieldRef<SchemaTypes, Patch<Value>>;

/** The fields of an input that has this shape, all of them optional. */
export type OptionalFields<Input> = { [Name in keyof Input]-?: OptionalField<NonNullable<Input[Name]>> };

export const Payload = builder.interfaceRef<Outcome>("Payload").implement({
  description: "The result of a write.",
  fields: (t) => ({
    errors: t.expose("errors", {
      type: [ProblemRef],
      description: "Why the write was refused. With any, nothing was written.",
    }),
    warnings: t.expose("warnings", {
      type: [ProblemRef],
      description: "What deserves a look, though the write worked.",
    }),
    revision: t.expose("revision", {
      type: "Revision",
      nullable: true,
      description: "A revision that includes this write, for `atLeast`. Null when refused, and on a dry run.",
    }),
  }),
});

export const DeletePayload = builder.objectRef<Written<{ deleted: boolean }>>("DeletePayload").implement({
  description: "The result of a deletion.",
  interfaces: [Payload],
  fields: (t) => ({
    deleted: t.boolean({
      description:
        "False when there was nothing to delete, or the deletion was refused. A dry run says what would happen.",
      resolve: (payload) => payload.deleted ?? false,
    }),
  }),
});

type Write<Input, Result> =
  /** One edit of a change set, which is then committed. */
  | {
      plan: (changes: ChangeSet, input: Input, context: Context) => Promise<Result>;
      /** Lets it be stored together with writes to other tasks. */
      only?: (input: Input) => OnlyTask;
    }
  /** For a write that has work to do outside the lock, and calls commit() itself. */
  | { run: (context: Context, input: Input) => Promise<Done<Result>> };

interface MutationOptions<Fields extends InputFieldMap, Result> {
  description: string;
  input: (t: InputBuilder) => Fields;
  /** Which of the usual input fields it has. Both, unless it says. */
  with?: ("expectedRevision" | "note")[];
  /** Whether it can be tried with `dryRun`. */
  dryRun?: boolean;
  /** Whether it can go into a proposal. */
  proposable?: true;
  /** Set where text that can't be stored mustn't refuse the whole write, which then calls checkStorable() itself. */
  checksOwnText?: true;
  payload: ObjectRef<SchemaTypes, Written<Result>>;
  /** Asked for before anything is read. commit() then checks the right to each record. */
  needs: Ability | ((input: InputShapeFromFields<Fields>) => Ability);
}

/** Every mutation has one input, named after it, and one payload. Returns the input's type. */
export function mutation<Fields extends InputFieldMap, Result extends object>(
  name: string,
  options: MutationOptions<Fields, Result> & Write<InputShapeFromFields<Fields>, NoInfer<Result>>,
): InputObjectRef<SchemaTypes, InputShapeFromFields<Fields>> {
  const {
    description,
    input,
    with: usual = ["expectedRevision", "note"],
    dryRun = false,
    proposable = false,
    payload,
    needs,
  } = options;
  const Input = builder.inputType(`${name.charAt(0).toUpperCase()}${name.slice(1)}Input`, {
    description: `The input of \`${name}\`.`,
    fields: (t): InputFieldMap => ({
      ...input(t),
      ...(usual.includes("expectedRevision") && {
        expectedRevision: t.field({
          type: "Revision",
          description:
            "Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none.",
        }),
      }),
      ...(usual.includes("note") && { note: t.string({ description: "Why. It is kept with the commit." }) }),
      ...(proposable && {
        proposal: t.int({
          description:
            "Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal.",
        }),
      }),
      ...(dryRun && {
        dryRun: t.boolean({
          description:
            "Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given.",
        }),
      }),
    }),
  });
  const type: ObjectRef<SchemaTypes, Outcome> = payload;
  builder.mutationField(name, (t) =>
    t.field({
      type,
      description,
      args: { input: t.arg({ type: Input, required: true, description: "What to write." }) },
      async resolve(_root, args, context): Promise<Outcome> {
        context.store.layOver();
        const outcome = await outcomeOf(() => {
          const sent = args.input as InputShapeFromFields<Fields> & WriteInput;
          requireAbility(context.viewer, typeof needs === "string" ? needs : needs(sent));
          if (!options.checksOwnText) checkStorable(sent);
          if ("run" in options) return options.run(context, sent);
          const write = proposable ? sent : { note: sent.note, dryRun: sent.dryRun };
          return commit(
            context,
            write,
            (changes) => options.plan(changes, sent, context),
            options.only?.(sent),
          );
        });
        // A proposed record may point to others that only its proposal has. Mutations are answered one at a time.
        context.store.layOver(outcome.written?.release);
        return outcome;
      },
    }),
  );
  return Input as InputObjectRef<SchemaTypes, InputShapeFromFields<Fields>>;
}
