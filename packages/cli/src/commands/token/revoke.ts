import { withClient } from "../../client/with-client.ts";
import { RevokeTokenDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { print } from "../../output/print.ts";
import { errorOf } from "../../output/problems.ts";
import type { revokeToken } from "./command.ts";

export async function action(id: string, flags: FlagsOf<typeof revokeToken>): Promise<number> {
  const revoked = await withClient(flags, (client) => client.request(RevokeTokenDocument, { id }));
  const { token, errors } = revoked.revokeToken;
  if (!token) throw errorOf(errors);
  print(`Revoked the token of ${token.name}.`);
  return 0;
}
