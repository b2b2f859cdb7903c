import { Command, type OptionValues } from "@commander-js/extra-typings";
import { apply } from "./commands/apply/command.ts";
import { backup } from "./commands/backup/command.ts";
import { check } from "./commands/check/command.ts";
import { close } from "./commands/close/command.ts";
import { diff } from "./commands/diff/command.ts";
import { erase, eraseProject, eraseSubject, listErasures } from "./commands/erase/command.ts";
import { exportConfig } from "./commands/export/command.ts";
import { history } from "./commands/history/command.ts";
import { importLangfuse, importPrompts } from "./commands/import/command.ts";
import { login } from "./commands/login/command.ts";
import { logout } from "./commands/logout/command.ts";
import { pin } from "./commands/pin/command.ts";
import { promote } from "./commands/promote/command.ts";
import { proposals } from "./commands/proposals/command.ts";
import { propose } from "./commands/propose/command.ts";
import { push } from "./commands/push/command.ts";
import { register } from "./commands/register/command.ts";
import { rekey } from "./commands/rekey/command.ts";
import { release } from "./commands/release/command.ts";
import { resolve } from "./commands/resolve/command.ts";
import { restore } from "./commands/restore/command.ts";
import { revert } from "./commands/revert/command.ts";
import { approve, comment, requestChanges } from "./commands/review/command.ts";
import { deleteRule, listRules, rule, setRule } from "./commands/rule/command.ts";
import { run } from "./commands/run/command.ts";
import { runs } from "./commands/runs/command.ts";
import { serve } from "./commands/serve/command.ts";
import { settle } from "./commands/settle/command.ts";
import { snapshot } from "./commands/snapshot/command.ts";
import { deleteSnippet, listSnippets, setSnippet, showSnippet, snippet } from "./commands/snippet/command.ts";
import { stats } from "./commands/stats/command.ts";
import { status } from "./commands/status/command.ts";
import { createToken, listTokens, revokeToken, token } from "./commands/token/command.ts";
import { stop, tryProposal } from "./commands/trial/command.ts";
import { unpin } from "./commands/unpin/command.ts";
import { versions } from "./commands/versions/command.ts";
import {
  deleteWebhook,
  listAttempts,
  listWebhooks,
  setWebhook,
  testWebhook,
  webhook,
} from "./commands/webhook/command.ts";
import { withdraw } from "./commands/withdraw/command.ts";
import { printError } from "./output/print.ts";
import { VERSION } from "./output/version.ts";

/** Every subcommand, in the order of `reins --help`. */
const SUBCOMMANDS = [
  withAction(serve, () => import("./commands/serve/action.ts")),
  withAction(login, () => import("./commands/login/action.ts")),
  withAction(logout, () => import("./commands/logout/action.ts")),
  withAction(check, () => import("./commands/check/action.ts")),
  withAction(resolve, () => import("./commands/resolve/action.ts")),
  withAction(register, () => import("./commands/register/action.ts")),
  withAction(push, () => import("./commands/push/action.ts")),
  withAction(run, () => import("./commands/run/action.ts")),
  withAction(runs, () => import("./commands/runs/action.ts")),
  withAction(stats, () => import("./commands/stats/action.ts")),
  withAction(snapshot, () => import("./commands/snapshot/action.ts")),
  withAction(versions, () => import("./commands/versions/action.ts")),
  withAction(pin, () => import("./commands/pin/action.ts")),
  withAction(unpin, () => import("./commands/unpin/action.ts")),
  snippet
    .addCommand(withAction(listSnippets, () => import("./commands/snippet/list.ts")))
    .addCommand(withAction(showSnippet, () => import("./commands/snippet/show.ts")))
    .addCommand(withAction(setSnippet, () => import("./commands/snippet/set.ts")))
    .addCommand(withAction(deleteSnippet, () => import("./commands/snippet/delete.ts"))),
  withAction(history, () => import("./commands/history/action.ts")),
  withAction(revert, () => import("./commands/revert/action.ts")),
  withAction(exportConfig, () => import("./commands/export/action.ts")),
  withAction(diff, () => import("./commands/diff/action.ts")),
  withAction(apply, () => import("./commands/apply/action.ts")),
  withAction(propose, () => import("./commands/propose/action.ts")),
  withAction(promote, () => import("./commands/promote/action.ts")),
  withAction(proposals, () => import("./commands/proposals/action.ts")),
  withAction(status, () => import("./commands/status/action.ts")),
  withAction(approve, () => import("./commands/review/approve.ts")),
  withAction(requestChanges, () => import("./commands/review/request-changes.ts")),
  withAction(comment, () => import("./commands/review/comment.ts")),
  withAction(settle, () => import("./commands/settle/action.ts")),
  withAction(withdraw, () => import("./commands/withdraw/action.ts")),
  withAction(tryProposal, () => import("./commands/trial/try.ts")),
  withAction(stop, () => import("./commands/trial/stop.ts")),
  withAction(release, () => import("./commands/release/action.ts")),
  withAction(close, () => import("./commands/close/action.ts")),
  rule
    .addCommand(withAction(listRules, () => import("./commands/rule/list.ts")))
    .addCommand(withAction(setRule, () => import("./commands/rule/set.ts")))
    .addCommand(withAction(deleteRule, () => import("./commands/rule/delete.ts"))),
  importPrompts.addCommand(withAction(importLangfuse, () => import("./commands/import/langfuse/action.ts"))),
  token
    .addCommand(withAction(createToken, () => import("./commands/token/create.ts")))
    .addCommand(withAction(listTokens, () => import("./commands/token/list.ts")))
    .addCommand(withAction(revokeToken, () => import("./commands/token/revoke.ts"))),
  webhook
    .addCommand(withAction(listWebhooks, () => import("./commands/webhook/list.ts")))
    .addCommand(withAction(setWebhook, () => import("./commands/webhook/set.ts")))
    .addCommand(withAction(listAttempts, () => import("./commands/webhook/attempts.ts")))
    .addCommand(withAction(testWebhook, () => import("./commands/webhook/send-test.ts")))
    .addCommand(withAction(deleteWebhook, () => import("./commands/webhook/delete.ts"))),
  erase
    .addCommand(withAction(eraseProject, () => import("./commands/erase/project.ts")))
    .addCommand(withAction(eraseSubject, () => import("./commands/erase/subject.ts")))
    .addCommand(withAction(listErasures, () => import("./commands/erase/list.ts"))),
  withAction(backup, () => import("./commands/backup/action.ts")),
  withAction(restore, () => import("./commands/restore/action.ts")),
  withAction(rekey, () => import("./commands/rekey/action.ts")),
];

export const program = new Command("reins")
  .description("Which model, prompt and settings an agent runs with, and why.")
  .version(VERSION)
  .enablePositionalOptions();
for (const subcommand of SUBCOMMANDS) program.addCommand(subcommand);

/**
 * Gives a subcommand its action, which resolves to the exit status. The action's module is loaded only
 * when the subcommand runs, so that no other waits for the server or a compiler to load.
 */
function withAction<Args extends unknown[], Flags extends OptionValues>(
  command: Command<Args, Flags>,
  load: () => Promise<{ action: NoInfer<(...args: [...Args, Flags]) => Promise<number>> }>,
): Command<Args, Flags> {
  return command.action(async () => {
    const { action } = await load();
    const exitStatus = await action(...command.processedArgs, command.opts()).catch((error: unknown) => {
      printError(error);
      return 1;
    });
    await flushAndExit(exitStatus);
  });
}

/** Ends the process even if a module that `reins register` ran has left timers or sockets open. */
async function flushAndExit(exitStatus: number): Promise<never> {
  const streams = [process.stdout, process.stderr];
  await Promise.all(streams.map((stream) => new Promise((flushed) => stream.write("", flushed))));
  process.exit(exitStatus);
}
