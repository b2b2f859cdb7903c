import { isGroup, isSecretPlaceholder, parsePointer, valueAt, type Values } from "@reins/settings";
import { checkWrite } from "@reins/settings/validate";
import { mergeStack } from "../../core/cascade/settings.ts";
import { blueprintOf, type Stack } from "../../core/cascade/stack.ts";
import type { LayerKind } from "../../core/cascade/types.ts";
import { differences } from "../../core/differences.ts";
import { isWithin, overlaps } from "../../core/pointers.ts";

/** One value that is replaced whole, at its JSON Pointer. */
type Setting = [path: string, value: unknown];

interface Copying {
  original: Stack;
  /** The layers of the original that the copy doesn't inherit from. */
  carried: LayerKind[];
  /** The copy's stack, if it stored these values. */
  stackWith: (values: Values) => Stack;
}

/** The settings that bring a copy closest to its original, of those that it may store. */
export function copyValues({ original, carried, stackWith }: Copying): Values {
  const wanted = mergeStack(original);
  const stored = wanted.origins.flatMap(({ path, candidates }): Setting[] => {
    const used = candidates.find((candidate) => candidate.used);
    const kind = wanted.layers[used?.layer ?? -1]?.layer.kind;
    return kind && carried.includes(kind) ? [[path, used?.value]] : [];
  });

  // Where the copy would inherit something else, it has to spell out the original's default.
  const inForce = mergeStack(stackWith(valuesOf(stored)));
  const differing = differences(inForce.values, wanted.values, "/values").map(({ path }) =>
    path.slice("/values".length),
  );
  const defaults = wanted.origins.flatMap(({ path }): Setting[] =>
    differing.some((outer) => isWithin(path, outer)) && !stored.some(([other]) => other === path)
      ? [[path, valueAt(wanted.values, path)]]
      : [],
  );

  const settings = [...stored, ...defaults];
  const stack = stackWith(valuesOf(settings));
  const { overruled, layers } = mergeStack(stack);
  const inherited = layers.slice(0, -1).map(({ values }) => values);
  const { errors } = checkWrite(
    blueprintOf(stack).settingsSchema,
    inherited,
    {},
    { set: valuesOf(settings) },
  );
  const refused = [...errors, ...overruled.filter(({ layer }) => layer === inherited.length)];
  return valuesOf(settings.filter(([path]) => !refused.some((it) => overlaps(path, it.path))));
}

/** Leaves the secrets out, as each is bound to the layer that it was saved in. */
function valuesOf(settings: Setting[]): Values {
  return settings.reduce(
    (values, [path, value]) =>
      isSecretPlaceholder(value)
        ? values
        : (put(values, parsePointer(path) ?? [], withoutSecrets(value)) as Values),
    {},
  );
}

function put(holder: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const group = isGroup(holder) ? holder : {};
  return { ...group, [key]: put(Object.hasOwn(group, key) ? group[key] : undefined, rest, value) };
}

function withoutSecrets(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((item) => !isSecretPlaceholder(item)).map(withoutSecrets);
  if (!isGroup(value)) return value;
  const plain = Object.entries(value).filter(([, held]) => !isSecretPlaceholder(held));
  return Object.fromEntries(plain.map(([key, held]) => [key, withoutSecrets(held)]));
}
