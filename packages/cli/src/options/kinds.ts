import { Option } from "@commander-js/extra-typings";
import type { ChangeKind } from "../generated/operations.ts";
import { CHANGE_KINDS } from "../output/change-kinds.ts";
import { choicesOf } from "./choices.ts";

const KINDS = choicesOf(Object.keys(CHANGE_KINDS) as ChangeKind[], (kind) => CHANGE_KINDS[kind].flag);

export const kindOption = new Option(
  "--kind <kind>",
  `only ${KINDS.listed}; repeat it for several`,
).argParser((text, earlier: ChangeKind[] = []) => [...earlier, KINDS.parse(text)]);
