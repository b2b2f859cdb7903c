import { describeFailure } from "@reins/client/internal";
import { z } from "zod";

const TIMEOUT_MS = 30_000;

const Methods = z.object({ oidc: z.boolean(), publicUrl: z.string().optional() });
const SignedIn = z.object({ token: z.string(), name: z.string(), role: z.string(), expiresAt: z.string() });
const Refusal = z.object({ error: z.string(), message: z.string() });

export async function requireSignIn(root: string): Promise<void> {
  const methods = Methods.safeParse(await ask(`${root}auth/methods`));
  if (!methods.success)
    throw new Error(`${root} isn't a Reins that knows signing in. Check --url or REINS_URL.`);
  if (methods.data.oidc) return requireSameServer(root, methods.data.publicUrl);
  throw new Error(
    `Nobody can sign in at ${root}, since it has no REINS_OIDC_ISSUER. Set REINS_TOKEN instead.`,
  );
}

/** A server could pass the browser on to another, and get a code and a verifier that work there. */
export function requireSameServer(root: string, publicUrl: string | null | undefined): void {
  if (publicUrl === root) return;
  throw new Error(
    `This sign-in is for ${publicUrl ?? "another server"}, and not for ${root}. If you mean that one, name it in --url or REINS_URL.`,
  );
}

export async function redeemCode(
  root: string,
  code: string,
  verifier: string,
): Promise<z.infer<typeof SignedIn>> {
  const answer = await ask(`${root}auth/token`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ code, verifier }),
  });
  const signedIn = SignedIn.safeParse(answer);
  if (signedIn.success) return signedIn.data;
  throw new Error(Refusal.safeParse(answer).data?.message ?? `${root} gave no token. Run reins login again.`);
}

/** Null for an answer that isn't JSON. */
async function ask(url: string, request?: RequestInit): Promise<unknown> {
  try {
    const response = await fetch(url, { ...request, signal: AbortSignal.timeout(TIMEOUT_MS) });
    return await response.json().catch(() => null);
  } catch (error) {
    throw new Error(`Can't reach ${url}: ${describeFailure(error)}. Check --url or REINS_URL.`, {
      cause: error,
    });
  }
}
