import type { Reins } from "@reins/testkit";

export interface Minted {
  secret: string;
  actorId: string;
  revoke(): Promise<unknown>;
}

/** An editor's token, unless `input` says otherwise. */
export async function mintToken(reins: Reins, input: Record<string, unknown> = {}): Promise<Minted> {
  const { createToken } = await reins.query(
    "mutation($input: CreateTokenInput!) { createToken(input: $input) { secret token { id actor { id } } } }",
    { input: { name: "Customer", role: "EDITOR", ...input } },
  );
  return {
    secret: createToken.secret,
    actorId: createToken.token.actor.id,
    revoke: () =>
      reins.query(`mutation { revokeToken(input: { id: "${createToken.token.id}" }) { revision } }`),
  };
}

/** Undefined for a token that doesn't work. */
export async function viewerOf(reins: Reins, token: string) {
  const query = "{ viewer { name role projects hidePrompts expiresAt } }";
  return (await reins.request(query, {}, { token })).data?.viewer;
}
