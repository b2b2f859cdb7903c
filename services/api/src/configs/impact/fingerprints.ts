import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../../core/group-by.ts";
import type { OverrideRecord } from "../../core/records.ts";
import type { Change } from "../../log/kind.ts";
import type { Kinds } from "../../log/kinds.ts";
import type { ScopedLayers } from "../layers.ts";
import { onBothSides, type Side, type Sides } from "../overlay.ts";
import { entriesOf, type Part } from "../parts.ts";
import { unchangedWording } from "./wording.ts";

type SideLayers = Sides<ScopedLayers | null>;

/**
 * Short texts that are equal for scopes that a write must treat alike, whatever they belong to. They leave out
 * what can only add the same to both sides: the fields of an unchanged list, the wording of an unchanged
 * task's instructions, which always end the prompt, and settings where the write can't touch any.
 */
export class Fingerprints {
  readonly #numbers = new Map<string, number>();
  readonly #ofOverride = new Map<OverrideRecord, number>();
  readonly #ofProject: Sides<Map<string | null, number>>;
  readonly #settingsCount: boolean;

  constructor(kinds: Kinds, records: Sides<Part>, changes: Change[]) {
    this.#settingsCount = changes.some(canTouchSettings);
    this.#ofProject = onBothSides((side) => this.#numberProjects(kinds, records[side]));
  }

  of(sides: SideLayers): string {
    return `${this.#ofSide(sides, "before", "after")}|${this.#ofSide(sides, "after", "before")}`;
  }

  #ofSide(sides: SideLayers, side: Side, otherSide: Side): string {
    const [layers, other] = [sides[side], sides[otherSide]];
    if (!layers) return "";
    const { list, overrides, projectId } = layers;
    return [
      this.#ofProject[side].get(projectId),
      list === other?.list ? "same" : list && this.#number([list.workingDir, list.defaultCommitType]),
      ...overrides.map(
        (it) => this.#ofOverride.get(it) ?? this.#numberOverride(it, other?.overrides.includes(it)),
      ),
    ].join();
  }

  #numberOverride(override: OverrideRecord, isUnchanged = false): number {
    const { scope, agentBlueprint, agentProfile, model, instructions, keepInherited, values, locks } =
      override;
    const text = scope === "TASK" && isUnchanged ? unchangedWording(instructions) : instructions;
    const number = this.#number([
      scope,
      agentBlueprint,
      agentProfile,
      model,
      override.fallbackModels,
      override.parameters,
      text,
      keepInherited,
      this.#settingsCount && values,
      locks,
    ]);
    this.#ofOverride.set(override, number);
    return number;
  }

  /** A number for all that each project stores about its agents, such as profiles, switches and snippets. */
  #numberProjects(kinds: Kinds, records: Part): Map<string | null, number> {
    const contents = entriesOf(records)
      .filter(([kind]) => {
        const parts = kinds.get(kind).config?.cacheParts;
        return parts?.projectAgent ?? parts?.projectSnippet;
      })
      .flatMap(([kind, all]) =>
        all.map((record) => ({
          projectId: kinds.scopeOf(kind, record).projectId,
          text: JSON.stringify([kind, { ...record, id: null, revision: null, projectId: null }]),
        })),
      );
    const byProject = [...groupBy(contents, ({ projectId }) => projectId)];
    return new Map(byProject.map(([id, own]) => [id, this.#number(own.map(({ text }) => text).sort())]));
  }

  #number(content: unknown[]): number {
    const text = JSON.stringify(content);
    const number = this.#numbers.get(text) ?? this.#numbers.size;
    this.#numbers.set(text, number);
    return number;
  }
}

/** False for an edit of nothing but an override's model call and instructions. */
function canTouchSettings({ kind, before, after }: Change): boolean {
  if (kind !== "OVERRIDE") return true;
  const [was, is] = [before, after].map((it) => [
    it?.agentBlueprint ?? null,
    it?.agentProfile ?? null,
    it?.values ?? {},
    it?.locks ?? [],
  ]);
  return !isDeepStrictEqual(was, is);
}
