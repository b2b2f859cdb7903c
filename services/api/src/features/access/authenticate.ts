import { createHash, timingSafeEqual } from "node:crypto";
import { ReinsError } from "../../core/errors.ts";
import type { Viewer } from "../context.ts";

/** Takes the text of an `Authorization` header, and throws unless it holds a valid token. */
export type Authenticate = (authorization: unknown) => Viewer;

export function authenticator(adminToken: string): Authenticate {
  const expected = digest(adminToken);
  return (authorization) => {
    const token =
      typeof authorization === "string" ? /^Bearer +(\S.*)$/i.exec(authorization)?.[1] : undefined;
    if (token === undefined) {
      throw new ReinsError(
        "UNAUTHENTICATED",
        'This request has no token. Send "Authorization: Bearer <token>".',
      );
    }
    if (!timingSafeEqual(digest(token.trim()), expected)) {
      const message =
        "This token isn't valid. Use REINS_ADMIN_TOKEN, or the one in the data folder's admin-token file.";
      throw new ReinsError("UNAUTHENTICATED", message);
    }
    return { name: "admin", role: "ADMIN" };
  };
}

function digest(token: string): Buffer {
  return createHash("sha256").update(token).digest();
}
