import { z } from "zod";
import { requireAbility, sees } from "../../core/access.ts";
import { replacementChain } from "../../core/cascade/replacements.ts";
import { quote, Refusal } from "../../core/errors.ts";
import { badInput, checkKey, shortText } from "../../core/input.ts";
import { undoChange } from "../../core/undo-change.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import type { RecordProblem } from "../../log/findings.ts";
import { defineKind, ofKind, unchanged } from "../../log/kind.ts";
import { modelReplacements } from "./table.ts";

export const replacementKind = defineKind({
  name: "MODEL_REPLACEMENT",
  description: "A retired model, and the one that takes its place.",
  table: modelReplacements,
  upgrade: unchanged,
  scope: {},
  references: [],
  access: { read: sees, write: (viewer) => requireAbility(viewer, "administer") },
  rules: [checkNoCircle],
  config: { cacheParts: { global: { prefix: "" } }, reach: () => [{ projectId: null }] },
  listedByDefault: true,
  publicFields: ({ id, to }) => ({ from: id, to }),
  label: ({ id }) => `the replacement of model ${quote(id)}`,
  revert: undoChange,
  proposing: { isReviewed: () => true },
  document: [
    {
      in: "global",
      key: "modelReplacements",
      description: "For each retired model, the one that takes its place.",
      value: z.string(),
      toEntry: ({ id, to }) => [id, to],
      fromEntry([from, sent]) {
        const [id, to] = [from.trim(), shortText(sent as string, "/to")];
        checkKey(id, "/from");
        if (to == null)
          throw badInput("/to", `is blank for ${quote(id)}. Name the model that takes its place.`);
        return { id, to };
      },
    },
  ],
  erase: null,
  nodeType: null,
});

/** Refuses a write after which a retired model would be replaced by itself. */
async function checkNoCircle(changes: ChangeSet): Promise<void> {
  const replacements = new Map((await changes.findAll("MODEL_REPLACEMENT", {})).map((it) => [it.id, it]));
  for (const { id } of ofKind(changes.all, "MODEL_REPLACEMENT").flatMap(({ after }) => after ?? [])) {
    const way = replacementChain(replacements, id).map(({ to }) => to);
    if (way.at(-1) !== id) continue;
    const circle = [id, ...way].map(quote).join(" → ");
    const problem = badInput(
      "/to",
      `would close a circle: ${circle}. End one of those replacements first.`,
    ).toProblem();
    throw new Refusal([{ ...problem, kind: "MODEL_REPLACEMENT" } as RecordProblem]);
  }
}
