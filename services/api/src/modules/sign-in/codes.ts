// The one-time codes that carry a sign-in from the browser's address to the tab or the command that began it.
import { hash, randomBytes } from "node:crypto";
import { and, eq, gt, lt } from "drizzle-orm";
import { unauthenticated } from "../../core/access.ts";
import { secondsFromNow } from "../../database/bulk.ts";
import type { Db } from "../../database/database.ts";
import { ATTEMPT_MINUTES, type SignInAttempt } from "./attempt.ts";
import type { Identity } from "./claims.ts";
import { signIns } from "./table.ts";

const CODE_SECONDS = 60;
/** Longer than an attempt lasts, also where the clocks of two replicas differ. */
const KEPT_SECONDS = 2 * ATTEMPT_MINUTES * 60;

const sha256 = (text: string): string => hash("sha256", text, "base64url");

export async function issueCode(
  db: Db,
  { nonce, challenge }: SignInAttempt,
  identity: Identity,
): Promise<string> {
  const code = randomBytes(32).toString("base64url");
  const stored = await db
    .insert(signIns)
    .values({ nonce, codeHash: sha256(code), challenge, ...identity })
    .onConflictDoNothing()
    .returning({ nonce: signIns.nonce });
  if (stored.length === 0) throw unauthenticated("This sign-in has been finished already. Sign in again.");
  return code;
}

/** One statement finds the code and ends it, so it works once among all replicas, and allows one guess. */
export async function redeemCode(db: Db, code: string, verifier: string): Promise<Identity> {
  const [found] = await db
    .update(signIns)
    .set({ codeHash: null })
    .where(and(eq(signIns.codeHash, sha256(code)), gt(signIns.createdAt, secondsFromNow(-CODE_SECONDS))))
    .returning();
  if (!found)
    throw unauthenticated("This code is wrong, has been used, or is over a minute old. Sign in again.");
  if (found.challenge !== sha256(verifier))
    throw unauthenticated("This verifier isn't the one that the sign-in began with. Sign in again.");
  const { actorId, name, person, role } = found;
  return { actorId, name, person, role };
}

export async function sweepCodes(db: Db): Promise<void> {
  await db.delete(signIns).where(lt(signIns.createdAt, secondsFromNow(-KEPT_SECONDS)));
}
