import { isDeepStrictEqual } from "node:util";
import { resolveModelCall, type ModelCall } from "../../core/cascade/model-call.ts";
import type { Stack } from "../../core/cascade/stack.ts";
import { holdsField } from "../../core/locks.ts";
import { flatParameters, nestParameters } from "../../core/parameters.ts";
import type { ProfileRecord } from "../../core/records.ts";

/** With the models as the layers name them, so that a retired one that is brought back comes back for a copy too. */
export function namedModelCall(stack: Stack): ModelCall {
  const { origins, ...call } = resolveModelCall({ ...stack, replacements: new Map() });
  return call;
}

/**
 * What a copy sets to be called as its original is: all that the `carried` profiles set, and whatever else it
 * would inherit differently. `withBlank` is the copy's stack while it sets nothing.
 */
export function copyModelCall(
  original: Stack,
  withBlank: Stack,
  carried: ProfileRecord[],
): Pick<ProfileRecord, keyof ModelCall> {
  const [wanted, inherited] = [namedModelCall(original), namedModelCall(withBlank)];
  const locks = [...withBlank.overrides, ...withBlank.profiles].flatMap((layer) => layer.locks);
  const isFree = (path: string): boolean => !locks.some(holdsField(path));
  const field = <Name extends "model" | "fallbackModels">(name: Name): ModelCall[Name] | null =>
    isFree(`/${name}`) &&
    (carried.some((it) => it[name] !== null) || !isDeepStrictEqual(wanted[name], inherited[name]))
      ? wanted[name]
      : null;

  const [values, beneath] = [flatParameters(wanted.parameters), flatParameters(inherited.parameters)];
  const paths = [
    ...carried.flatMap(({ parameters }) => [...flatParameters(parameters).keys()]),
    ...[...values.keys(), ...beneath.keys()].filter(
      (it) => !isDeepStrictEqual(values.get(it), beneath.get(it)),
    ),
  ];
  return {
    model: field("model"),
    fallbackModels: field("fallbackModels"),
    parameters: nestParameters(new Map(paths.filter(isFree).map((path) => [path, values.get(path) ?? null]))),
  };
}
