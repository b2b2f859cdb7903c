import type { FlagsOf } from "../../options/with-options.ts";
import type { deleteRule } from "./command.ts";
import { action as setRule } from "./set.ts";

export function action(flags: FlagsOf<typeof deleteRule>): Promise<number> {
  return setRule({ ...flags, approvals: 0 });
}
