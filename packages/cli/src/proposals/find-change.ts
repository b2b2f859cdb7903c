import type { ProposedChangeFragment } from "../generated/operations.ts";
import { describeChange } from "../output/change-kinds.ts";

/** The change that a person means by its name in `reins status`, such as "snippet tone", or a script by its key. */
export function findChange(changes: ProposedChangeFragment[], words: string[]): ProposedChangeFragment {
  const name = words.join(" ");
  const matches = changes.filter((it) => describeChange(it) === name || `${it.kind}:${it.key}` === name);
  const [found, other] = matches;
  if (found && !other) return found;
  if (found) {
    const names = matches.map(({ kind, key }) => `${kind}:${key}`);
    throw new Error(`Several changes are called "${name}". Name one as ${names.join(" or ")}.`);
  }
  const [example] = changes;
  throw new Error(
    example
      ? `The proposal has no change to "${name}". Name one as reins status does, such as "${describeChange(example)}".`
      : "The proposal has no changes.",
  );
}
