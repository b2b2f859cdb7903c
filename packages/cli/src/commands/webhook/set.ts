import { withClient } from "../../client/with-client.ts";
import { readInput } from "../../files/read-input.ts";
import { NewestRevisionDocument, SaveWebhookDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { print, printAside, printJson } from "../../output/print.ts";
import { errorOf, problemLine } from "../../output/problems.ts";
import { setWebhook } from "./command.ts";
import { describeFilter } from "./describe.ts";

type Flags = FlagsOf<typeof setWebhook>;

const SLACK_URL = /^\s*https:\/\/hooks\.slack\.com\/services\//i;

export async function action(key: string, address: string | undefined, flags: Flags): Promise<number> {
  const { enabled, rotateSecret, note } = flags;
  const url = await readAddress(address, flags.addressFrom);
  // Someone who takes --url for the receiver would send it their ADMIN token.
  if (url === undefined && setWebhook.getOptionValueSource("url") === "cli")
    throw new Error(
      "--url is the Reins server. Give the receiver's address after the key. To leave the address as it is, name the server in REINS_URL.",
    );
  // Slack would refuse every message in the other format.
  const format = flags.format ?? (SLACK_URL.test(url ?? "") ? "SLACK" : undefined);
  const project = flags.allProjects ? null : flags.project;
  const kinds = flags.usualKinds ? null : flags.kind;
  const { webhook, secret, errors, warnings } = await withClient(flags, async (client) => {
    const after =
      flags.after === "newest" ? (await client.request(NewestRevisionDocument, {})).revision : flags.after;
    const input = { key, url, format, project, kinds, enabled, after, rotateSecret, note };
    return (await client.request(SaveWebhookDocument, { input })).saveWebhook;
  });
  if (url === undefined && errors.some(({ path }) => path === "/url"))
    throw new Error(`There is no webhook ${key} yet. To make it, give the receiver's address after the key.`);
  if (!webhook || errors.length > 0) throw errorOf(errors);

  // Only the secret or the JSON goes to stdout, so that a script can capture it.
  for (const problem of warnings) printAside(problemLine(null, problem));
  if (flags.json) {
    printJson({ ...webhook, secret });
    return 0;
  }
  const verb = webhook.enabled ? "It sends" : "It is off. Once on, it sends";
  printAside(
    `Saved webhook ${key}. ${verb} ${describeFilter(webhook)} to ${webhook.origin}, after revision ${webhook.deliveredUpTo}.`,
  );
  if (secret !== null) {
    printAside("The secret is shown only this once.");
    print(secret);
  }
  return 0;
}

/** Undefined leaves the stored URL as it is. */
async function readAddress(address?: string, variable?: string): Promise<string | undefined> {
  if (variable === undefined) return address === "-" ? (await readInput("-")).text.trim() : address;
  if (address !== undefined) throw new Error("Give the address or --address-from, not both.");
  const url = process.env[variable]?.trim();
  if (url) return url;
  // The name isn't repeated: after a stray $, it would be the URL itself.
  throw new Error("The variable that --address-from names is empty or not set. Give its name, without a $.");
}
