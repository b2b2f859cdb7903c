import { checkParameters, parameterSpelt } from "@reins/agent-defs/internal";
import { orderParameters, type LayerParameters } from "@reins/prompt/parameters";
import { childPointer, isGroup, mapPlaceholders, parsePointer, type ValuesPatch } from "@reins/settings";
import { quote, Refusal, ReinsError } from "./errors.ts";
import { groupBy } from "./group-by.ts";
import {
  badInput,
  checkExactNumbers,
  checkJson,
  checkLength,
  overLimit,
  shortText,
  type Patch,
} from "./input.ts";
import { LIMITS } from "./limits.ts";
import { isWithin, overlaps } from "./pointers.ts";

const PARAMETERS = "/parameters";

/** By its pointer, each piece that is set, inherited and locked by itself: a parameter, or one option of a provider. */
export type FlatParameters = Map<string, unknown>;

/** Whether the pointer leads to several of those pieces. */
export function isParameterGroup(path: string): boolean {
  return /^\/parameters(\/providerOptions(\/[^/]*)?)?$/.test(path);
}

/** A group that is null is one piece, which drops all that it would hold. */
export function flatParameters(parameters: LayerParameters): FlatParameters {
  const pieces = (value: unknown, path: string): [string, unknown][] =>
    isParameterGroup(path) && isGroup(value)
      ? Object.entries(value).flatMap(([name, inner]) => pieces(inner, childPointer(path, name)))
      : [[path, value]];
  return new Map(pieces(parameters, PARAMETERS));
}

/** The reverse. A piece inside a group takes the place of that group's null. */
export function nestParameters(flat: FlatParameters): LayerParameters {
  function nest(pieces: { names: string[]; value: unknown }[], depth: number): unknown {
    const inner = pieces.filter(({ names }) => names.length > depth);
    if (inner.length === 0) return pieces[0]?.value;
    const groups = [...groupBy(inner, ({ names }) => names[depth] ?? "")];
    return Object.fromEntries(groups.map(([name, group]) => [name, nest(group, depth + 1)]));
  }
  const pieces = [...flat].map(([path, value]) => ({ names: parsePointer(path) ?? [], value }));
  return orderParameters(nest(pieces, 1) ?? {});
}

/** What a layer says of one piece: its value, null if it drops it, and undefined if it inherits. */
export function parameterAt(flat: FlatParameters, path: string): unknown {
  for (let outer = path; outer !== ""; outer = outer.slice(0, outer.lastIndexOf("/")))
    if (flat.has(outer)) return flat.get(outer);
  return undefined;
}

/** Checks the parameters that were sent, and gives them as they are stored. */
export function readParameters(sent: Record<string, unknown>): LayerParameters {
  checkJson(sent, PARAMETERS);
  // A literal in a query has no prototype, which would count as a difference.
  const plain = JSON.parse(JSON.stringify(sent)) as Record<string, unknown>;
  refuseFaults(plain);
  checkExactNumbers(plain, PARAMETERS);
  mapPlaceholders(plain, () => {
    throw badInput(PARAMETERS, "can't hold a secret. Make it one of the agent's settings.");
  });
  return nestParameters(flatParameters(plain));
}

function refuseFaults(parameters: Record<string, unknown>): void {
  const problems = checkParameters(parameters).map(({ path, message }) =>
    new ReinsError("BAD_USER_INPUT", message, PARAMETERS + path).toProblem(),
  );
  if (problems.length > 0) throw new Refusal(problems);
}

/** Omitted keeps the stored ones, and null clears them. */
export function patchParameters(patch: Patch<ValuesPatch>, stored: LayerParameters = {}): LayerParameters {
  if (patch == null) return patch === null ? {} : stored;
  if ((patch.unset?.length ?? 0) > LIMITS.listItems)
    throw overLimit(`${PARAMETERS}/unset`, `${LIMITS.listItems} items`);
  const unset = (patch.unset ?? []).map(readUnset);
  const set = flatParameters(readParameters(patch.set ?? {}));
  const written = [...set.keys()];
  const kept = [...flatParameters(stored)].filter(
    ([path]) => !unset.some((it) => isWithin(path, it)) && !written.some((it) => overlaps(path, it)),
  );
  // Once more, for the limits on the whole.
  return readParameters({ ...nestParameters(new Map([...kept, ...set])) });
}

function readUnset(pointer: string, index: number): string {
  checkLength(pointer, LIMITS.shortTextCharacters, `${PARAMETERS}/unset/${index}`);
  const [name] = parsePointer(pointer) ?? [];
  if (name !== undefined) refuseFaults({ [name]: null });
  const path = PARAMETERS + pointer;
  if (pointer === "" || (name !== undefined && isParameterPath(path))) return path;
  const complaint = `is ${quote(pointer)}, and must point to a parameter or a provider's option, such as "/temperature".`;
  throw badInput(`${PARAMETERS}/unset/${index}`, complaint);
}

/** Whether the pointer leads to a piece or a group of them, and not into a piece. */
export function isParameterPath(path: string): boolean {
  return isParameterGroup(path.slice(0, path.lastIndexOf("/")));
}

/** For a provider's option that is a parameter in another spelling, such as `max_tokens`: that parameter's pointer. */
export function parameterBehind(path: string): string | undefined {
  const [, option] = /^\/parameters\/providerOptions\/[^/]*\/([^/]+)$/.exec(path) ?? [];
  const name = option === undefined ? undefined : parameterSpelt(option);
  return name && childPointer(PARAMETERS, name);
}

/** The same parameters, with each piece's value replaced. */
export function mapParameters(parameters: object, replace: (value: unknown) => unknown): LayerParameters {
  return nestParameters(
    new Map([...flatParameters(parameters)].map(([path, value]) => [path, replace(value)])),
  );
}

export function readFallbackModels(sent: Patch<string[]>): Patch<string[]> {
  return sent && readModels(sent, "/fallbackModels", LIMITS.fallbackModels);
}

/** Trimmed, and each once. */
export function readModels(sent: string[], path: string, most: number): string[] {
  if (sent.length > most) throw overLimit(path, `${most} models`);
  const models = sent.map((model, index) => {
    const trimmed = shortText(model, `${path}/${index}`);
    if (!trimmed) throw badInput(`${path}/${index}`, "can't be blank.");
    return trimmed;
  });
  return [...new Set(models)];
}
