import { readFileSync } from "node:fs";
import type { ConnectionOptions } from "node:tls";
import { quote, StartError } from "../../core/errors.ts";
import { describeFailure, sqlState } from "../failures.ts";

// pg gives `sslmode` other meanings than libpq does, and is about to change them, so it is never shown these.
export const TLS_PARAMETERS = ["ssl", "sslmode", "sslrootcert", "sslcert", "sslkey", "uselibpqcompat"];

const MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full", "no-verify"];

/** The mode that each value of pg's own `ssl` parameter stands for. */
const MODE_OF_SSL: Record<string, string> = { "0": "disable", false: "disable", "no-verify": "no-verify" };

/** What `pg` takes as its `ssl`. */
export type Tls = ConnectionOptions | false;

/** pg gives this no code. */
const SERVER_HAS_NO_TLS = "The server does not support SSL connections";

/** No line of pg_hba.conf allows the connection, which may be because it is or isn't encrypted. */
const NOT_AUTHORIZED = "28000";

/** Node.js passes on OpenSSL's names for a certificate that no trusted authority has signed. */
const UNTRUSTED = /SELF_SIGNED|^UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)|^CERT_(UNTRUSTED|SIGNATURE_FAILURE)/;

/**
 * The ways to connect that a URL allows, in the order to try them. Whether to encrypt follows libpq. Unlike
 * there, an encrypted connection checks the certificate unless it is told not to.
 */
export function tlsAttempts(parameters: URLSearchParams, env: NodeJS.ProcessEnv): Tls[] {
  const mode = modeOf(parameters) ?? (env.PGSSLMODE || "disable");
  if (!MODES.includes(mode)) {
    throw new StartError(`sslmode is ${quote(mode)}. It must be one of ${MODES.join(", ")}.`);
  }
  if (mode === "disable") return [false];

  function file(name: string): string | undefined {
    const path = parameters.get(name) || env[`PG${name.toUpperCase()}`];
    if (!path || (name === "sslrootcert" && path === "system")) return undefined;
    try {
      return readFileSync(path, "utf8");
    } catch (error) {
      throw new StartError(`Can't read the file that ${name} names: ${describeFailure(error)}.`);
    }
  }
  const tls: ConnectionOptions = { ca: file("sslrootcert"), cert: file("sslcert"), key: file("sslkey") };

  const isLenient = parameters.get("uselibpqcompat") === "true" && !mode.startsWith("verify-");
  // Anyone can get a certificate from a public authority, so without one's own the name must still match.
  if (tls.ca && (mode === "verify-ca" || isLenient)) tls.checkServerIdentity = () => undefined;
  else if (mode === "no-verify" || isLenient) tls.rejectUnauthorized = false;

  if (mode === "allow") return [false, tls];
  return mode === "prefer" ? [tls, false] : [tls];
}

function modeOf(parameters: URLSearchParams): string | undefined {
  const [mode, ssl] = [parameters.get("sslmode"), parameters.get("ssl")];
  if (mode) return mode;
  if (ssl) return MODE_OF_SSL[ssl] ?? "require";
  const impliesTls = ["sslrootcert", "sslcert", "sslkey"].some((name) => parameters.get(name));
  return impliesTls || parameters.get("sslnegotiation") === "direct" ? "require" : undefined;
}

export function serverHasNoTls(error: unknown): boolean {
  return describeFailure(error) === SERVER_HAS_NO_TLS;
}

/** Whether the server may accept the other kind of connection. A bad certificate is never a reason to try. */
export function mayTryOtherwise(error: unknown): boolean {
  return serverHasNoTls(error) || sqlState(error) === NOT_AUTHORIZED || demandsTls(error);
}

/** In the words of PostgreSQL 14 and later, of earlier ones, and of PgBouncer. */
function demandsTls(error: unknown): boolean {
  return /no encryption$|SSL off$|^SSL required/.test(describeFailure(error));
}

/** What to do about a failure to connect, if TLS was its cause. `variable` holds the URL. */
export function tlsRemedy(error: unknown, variable: string): string | null {
  const { code = "" } = error as NodeJS.ErrnoException;
  const checked = "Unlike psql, Reins checks the certificate under sslmode=require and prefer too.";
  const unchecked = "sslmode=no-verify encrypts without any check.";
  if (UNTRUSTED.test(code)) {
    return `No trusted authority has signed its certificate. ${checked} Add sslrootcert=<the authority's certificate file> to ${variable}. ${unchecked}`;
  }
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID") {
    return `Its certificate is for another host name. ${checked} Put that name in ${variable}, or use sslmode=verify-ca with sslrootcert, which checks only the authority. ${unchecked}`;
  }
  if (code === "CERT_HAS_EXPIRED" || code === "CERT_NOT_YET_VALID") {
    return `${checked} Renew the certificate, or correct this machine's clock. ${unchecked}`;
  }
  if (serverHasNoTls(error))
    return `Turn TLS on there, or put sslmode=prefer or sslmode=disable in ${variable}.`;
  if (demandsTls(error)) return `If it takes only encrypted connections, put sslmode=require in ${variable}.`;
  return null;
}
