import { isDeepStrictEqual } from "node:util";
import { snippetKeysOf } from "../../core/cascade/prompt.ts";
import { resolve } from "../../core/cascade/resolve.ts";
import { stackLayers } from "../../core/cascade/stack.ts";
import type { Candidate, EffectiveConfig } from "../../core/cascade/types.ts";
import { layersOrNull, orNull, type LayersFor, type Scope, type ScopedLayers } from "../layers.ts";
import { onBothSides, type Side, type Sides } from "../overlay.ts";
import type { Fingerprints } from "./fingerprints.ts";

export interface Verdict {
  /** `SHIELDED`: what it inherits changed, and a nearer layer hides that. */
  outcome: "CHANGED" | "SHIELDED" | "UNTOUCHED";
  /** Whether there is a configuration on both sides. */
  lasts: boolean;
  /** The agent that runs, where that is one and the same on both sides. */
  lastingAgent: string | null;
}

type SideLayers = Sides<ScopedLayers | null>;

/** Compares configurations across a write, resolving once for each distinct stack of layers. */
export class Judge {
  readonly #verdicts = new Map<string, Verdict>();
  readonly #layers: Sides<LayersFor>;
  readonly #fingerprints: Fingerprints;

  constructor(layers: Sides<LayersFor>, fingerprints: Fingerprints) {
    this.#layers = layers;
    this.#fingerprints = fingerprints;
  }

  verdict(scope: Scope): Verdict {
    const layers = this.#layersOf(scope);
    const stack = `${this.#fingerprints.of(layers)}|${scope.blueprint ?? ""}`;
    const verdict = this.#verdicts.get(stack) ?? compare(layers, scope);
    this.#verdicts.set(stack, verdict);
    return verdict;
  }

  config(scope: Scope, side: Side): EffectiveConfig | null {
    return configOf(layersOrNull(this.#layers[side], scope), scope);
  }

  #layersOf(scope: Scope): SideLayers {
    return onBothSides((side) => layersOrNull(this.#layers[side], scope));
  }
}

function configOf(layers: ScopedLayers | null, { blueprint }: Scope): EffectiveConfig | null {
  // A proposal may choose an agent, or pin a version, that has gone since.
  return layers && (blueprint == null || layers.agent(blueprint))
    ? orNull(() => resolve(layers, { blueprint }))
    : null;
}

function compare(layers: SideLayers, scope: Scope): Verdict {
  const { before, after } = onBothSides((side) => configOf(layers[side], scope));
  const agent = before?.agent?.blueprintKey ?? null;
  const lastingAgent = agent === after?.agent?.blueprintKey ? agent : null;
  const lasts = before !== null && after !== null;
  if (before?.hash !== after?.hash) return { outcome: "CHANGED", lasts, lastingAgent };
  if (!lasts || !layers.before || !layers.after) return { outcome: "UNTOUCHED", lasts, lastingAgent };
  const [was, is] = [sourcesOf(before, layers.before, scope), sourcesOf(after, layers.after, scope)];
  const isShielded = isDeepStrictEqual(was.used, is.used) && !isDeepStrictEqual(was.hidden, is.hidden);
  return { outcome: isShielded ? "SHIELDED" : "UNTOUCHED", lasts, lastingAgent };
}

/**
 * Where its values come from, and what they hide. A pin hides further pins and the current version, and a
 * project's text of a snippet the global one.
 */
function sourcesOf(
  config: EffectiveConfig,
  layers: ScopedLayers,
  { blueprint }: Scope,
): Record<"used" | "hidden", unknown[]> {
  const pick = (choose: (candidates: Candidate[]) => Candidate[]): unknown[] =>
    config.origins.flatMap(({ path, candidates }) =>
      choose(candidates).map(({ layer, value }) => [path, layer.kind, value]),
    );
  const stack = stackLayers(layers, { blueprint });
  const { agent, profiles } = stack;
  const hiddenTexts = [...snippetKeysOf(layers, stack)].flatMap((key) => {
    const { global, own } = layers.snippet(key) ?? {};
    return own && global?.overridable ? global.text : [];
  });
  const pins = profiles.filter((it) => it.blueprintVersion !== null);
  const versions = [
    agent && layers.agent(agent.blueprint.key)?.blueprint.version,
    ...pins.map((it) => it.blueprintVersion),
  ];
  return {
    used: [...pick((candidates) => candidates.filter(({ used }) => used)), pins.at(-1)?.layer.kind],
    hidden: [
      ...pick((candidates) =>
        candidates.slice(candidates.findIndex(({ used }) => used)).filter(({ used }) => !used),
      ),
      ...versions.slice(0, -1),
      ...hiddenTexts,
    ],
  };
}
