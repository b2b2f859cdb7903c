import { forbidden } from "../../core/access.ts";
import { quote } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { signInActorId } from "../tokens/actor-id.ts";
import { SIGN_IN_ROLES, type SignInOptions, type SignInRole } from "./options.ts";

type Claims = Record<string, unknown>;

/** What the provider says of a person: in the ID token, and at its userinfo endpoint if that was asked. */
export type ClaimSets = [idToken: Claims & { iss: string; sub: string }, ...userInfo: Claims[]];

export interface Identity {
  actorId: string;
  name: string;
  person: string;
  role: SignInRole;
}

type Rules = Pick<SignInOptions, "claim" | "roles">;

const VALUES_SHOWN = 10;

/** Many providers keep the ID token short, and tell the rest only when they are asked. */
export function needsUserInfo(idToken: Claims, claim: string): boolean {
  const needed = claim === "email" ? [claim, "email_verified", "name"] : [claim, "name"];
  return needed.some((name) => claimIn(idToken, name) === undefined);
}

/** Throws `FORBIDDEN`, with the reason, for a person who has no role. */
export function identify(sets: ClaimSets, rules: Rules): Identity {
  const [{ iss, sub }] = sets;
  const textOf = (claim: string): string => asName(firstOf(sets, claim));
  const person = asName(verifiedEmail(sets)) || textOf("preferred_username") || asName(sub);
  const role = roleOf(sets, rules);
  if (!role) throw forbidden(`${quote(person)} has no role in Reins. ${whyNoRole(sets, rules.claim)}`);
  return { actorId: signInActorId(iss, sub), name: textOf("name") || person, person, role };
}

function roleOf(sets: ClaimSets, { claim, roles }: Rules): SignInRole | undefined {
  const held = new Set(valuesOf(sets, claim));
  const granted = roles.filter(({ value }) => held.has(claim === "email" ? lowerCase(value) : value));
  return SIGN_IN_ROLES.find((role) => granted.some((entry) => entry.role === role));
}

function whyNoRole(sets: ClaimSets, claim: string): string {
  const values = valuesOf(sets, claim);
  if (values.length > 0) {
    const shown = values.slice(0, VALUES_SHOWN).map((value) => quote(asName(value)));
    if (values.length > VALUES_SHOWN) shown.push(`and ${values.length - VALUES_SHOWN} more`);
    return `Their claim ${quote(claim)} holds ${shown.join(", ")}. Whoever runs Reins can add one of these to REINS_OIDC_ROLES.`;
  }
  // Entra ID's way to say that it has left a claim out.
  if (firstOf(sets, `_claim_names.${claim}`) !== undefined) {
    return `They are in too many groups for the provider to send the claim ${quote(claim)}. Have it send only the groups that are assigned to Reins, or use app roles.`;
  }
  if (firstOf(sets, claim) === undefined) {
    return `The provider sent no claim ${quote(claim)}. Either they have none, or it isn't set up to send it, or REINS_OIDC_CLAIM should name another.`;
  }
  return claim === "email"
    ? "The provider doesn't say that their email address is verified. Verify it there, and sign in again."
    : `Their claim ${quote(claim)} holds no text. Give them a value of REINS_OIDC_ROLES at the provider.`;
}

function valuesOf(sets: ClaimSets, claim: string): string[] {
  const found = claim === "email" ? verifiedEmail(sets) : firstOf(sets, claim);
  return [found].flat().filter((value) => typeof value === "string");
}

function verifiedEmail(sets: ClaimSets): string | undefined {
  // Some providers send the flag as text.
  const email = sets.find((set) => set.email && String(set.email_verified) === "true")?.email;
  return typeof email === "string" ? lowerCase(email) : undefined;
}

/** Changes only A to Z, since `toLowerCase` also turns the Kelvin sign into a "k", and so into another address. */
function lowerCase(email: string): string {
  return email.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

function firstOf(sets: ClaimSets, claim: string): unknown {
  return sets.map((set) => claimIn(set, claim)).find((value) => value !== undefined);
}

/** A claim's own name may hold dots, as a URL does. Otherwise they lead into objects. */
function claimIn(claims: unknown, name: string): unknown {
  if (typeof claims !== "object" || claims === null) return undefined;
  if (Object.hasOwn(claims, name)) return (claims as Claims)[name] ?? undefined;
  const outer = Object.keys(claims).find((key) => name.startsWith(`${key}.`));
  return outer === undefined ? undefined : claimIn((claims as Claims)[outer], name.slice(outer.length + 1));
}

/** Makes one short line that the database can store. People often choose their own names at the provider. */
function asName(value: unknown): string {
  if (typeof value !== "string") return "";
  const line = value.toWellFormed().replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ");
  return Array.from(line.trim()).slice(0, LIMITS.keyCharacters).join("").trim();
}
