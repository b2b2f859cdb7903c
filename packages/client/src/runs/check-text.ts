// The server's rules for short texts, for what reaches it only when it is too late to tell the caller.
import { complaintAboutText } from "@reins/prompt/variable-values";
import { ReinsError } from "../errors.ts";

export const LONGEST_KEY = 200;
const LONGEST_NAME = 4096;
/** Most keys are plain ASCII, and every read of a config checks its subject. */
const PLAIN_KEY = new RegExp(`^[!-~]{1,${LONGEST_KEY}}$`);

/** For a title or a model. `what` starts the error's message. */
export function checkName(text: unknown, what: string, longest = LONGEST_NAME): asserts text is string {
  if (typeof text !== "string") throw new ReinsError("BAD_USER_INPUT", `${what} must be a string.`);
  if (text.length > longest && Array.from(text).length > longest)
    throw new ReinsError("LIMIT_EXCEEDED", `${what} is over the limit of ${longest} characters.`);
  const complaint = complaintAboutText(text);
  if (complaint) throw new ReinsError("BAD_USER_INPUT", `${what} ${complaint}`);
}

/** For a subject, a trace id, an idempotency key or a score's name. */
export function checkKey(text: unknown, what: string): void {
  if (typeof text === "string" && PLAIN_KEY.test(text)) return;
  checkName(text, what, LONGEST_KEY);
  if (text.trim() === "") throw new ReinsError("BAD_USER_INPUT", `${what} can't be blank.`);
  if (/\p{Cc}/u.test(text))
    throw new ReinsError(
      "BAD_USER_INPUT",
      `${what} can't contain a control character, such as a line break.`,
    );
}
