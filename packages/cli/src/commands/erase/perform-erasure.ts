import type { Client } from "@reins/client";
import { findServer } from "../../client/find-server.ts";
import { withClient } from "../../client/with-client.ts";
import type { EraseResultFragment } from "../../generated/operations.ts";
import type { ConnectionFlags } from "../../options/connection.ts";
import { refuseOnErrors } from "../../output/bulk-result.ts";
import { count, print } from "../../output/print.ts";
import { printProblem } from "../../output/problems.ts";
import { askToConfirm, checkConfirmation } from "./confirm.ts";
import { waitUntilDone } from "./wait-until-done.ts";

interface EraseFlags extends ConnectionFlags {
  dryRun?: boolean;
  confirm?: string;
}

interface Target {
  /** The key or id that confirms the erasure. */
  name: string;
  /** Such as `project "shop"`. */
  description: string;
  send(client: Client, dryRun: boolean): Promise<EraseResultFragment>;
}

/** Counts what would go, has that confirmed, erases it, and waits until the last of it is deleted. */
export function performErasure(flags: EraseFlags, target: Target): Promise<number> {
  const { name, description } = target;
  return withClient(flags, async (client) => {
    async function send(dryRun: boolean): Promise<EraseResultFragment> {
      const result = await target.send(client, dryRun);
      refuseOnErrors(result);
      for (const problem of result.warnings) printProblem(null, problem);
      return result;
    }

    if (flags.confirm !== undefined) checkConfirmation(name, flags.confirm);
    if (flags.dryRun) {
      print(`Would erase ${description}: ${countsText(await send(true))}.`);
      return 0;
    }
    if (flags.confirm === undefined) {
      const { host } = new URL(findServer(flags, process.env).url);
      await askToConfirm(name, `This erases ${description} on ${host}: ${countsText(await send(true))}.`);
    }

    const result = await send(false);
    if (!result.done && result.revision !== null) await waitUntilDone(client, result.revision);
    print(`Erased ${description} as revision ${result.revision}: ${countsText(result)}.`);
    return 0;
  });
}

function countsText({ runs, changes }: EraseResultFragment): string {
  return `${count(runs ?? 0, "run")}, and ${count(changes ?? 0, "change")} in the history`;
}
