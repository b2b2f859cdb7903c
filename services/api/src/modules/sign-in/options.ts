import { quote, StartError } from "../../core/errors.ts";

/** The roles that a person can sign in with, the highest first. */
export const SIGN_IN_ROLES = ["ADMIN", "EDITOR", "VIEWER"] as const;

export type SignInRole = (typeof SIGN_IN_ROLES)[number];

export type RoleMap = { value: string; role: SignInRole }[];

export interface SignInOptions {
  issuer: string;
  clientId: string;
  clientSecret: string;
  /** It ends with a slash. */
  publicUrl: string;
  claim: string;
  roles: RoleMap;
  /** Null leaves the choice to Reins. */
  scopes: string | null;
}

/** Whether what is sent there is safe from the network. */
export function isSecure({ protocol, hostname }: URL): boolean {
  return (
    protocol === "https:" || (protocol === "http:" && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname))
  );
}

export function parseIssuer(text: string, name: string): string {
  const url = URL.parse(text);
  if (url && isSecure(url) && url.href === url.origin + url.pathname) return text;
  // The message leaves the value out, since it may hold a password.
  throw new StartError(
    `${name} must look like https://id.example.com/realms/staff, with no password, "?" or "#". Only a provider on localhost may use http.`,
  );
}

export function parseRoleMap(text: string, name: string): RoleMap {
  const entries = text.split(",").filter((entry) => entry.trim() !== "");
  return entries.map((entry) => {
    // The value may itself hold an equals sign.
    const [, value, named] = /^(.+)=([^=]+)$/s.exec(entry.trim()) ?? [];
    if (value === undefined || named === undefined) {
      throw new StartError(
        `${name} has ${quote(entry.trim())}, which isn't a value and a role. Write it as in platform=ADMIN,support=EDITOR.`,
      );
    }
    const role = SIGN_IN_ROLES.find((it) => it === named.trim().toUpperCase());
    if (role) return { value: value.trim(), role };
    throw new StartError(
      `${name} gives ${quote(value.trim())} the role ${quote(named.trim())}. People sign in as VIEWER, EDITOR or ADMIN, so name one of those.`,
    );
  });
}

/** Without the scope `openid`, a provider sends no ID token. */
export function parseScopes(text: string): string {
  return [...new Set(["openid", ...text.split(/[\s,]+/).filter(Boolean)])].join(" ");
}
