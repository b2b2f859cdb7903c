import type { LayerKind, SetInFragment } from "../../generated/operations.ts";

export function layerName({ kind, key }: { kind: LayerKind; key: string | null }): string {
  const name = kind.toLowerCase().replaceAll("_", " ");
  return key === null || kind === "SCHEMA_DEFAULT" ? name : `${name} ${key}`;
}

export function setInText({
  setIn,
  proposal,
}: {
  setIn: SetInFragment | null;
  proposal: number | null;
}): string {
  if (proposal !== null) return `proposal ${proposal}`;
  return setIn ? `${setIn.revision} by ${setIn.actor}` : "";
}
