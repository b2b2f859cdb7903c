import { ReinsError } from "../errors.ts";
import type { AdapterConfig } from "./adapter-config.ts";

export type TextTurn = { role: "user"; content: string } | { role: "assistant"; content: string };

/** A turn in any SDK's own form. */
export interface AnyTurn {
  role: string;
  content?: string | null | unknown[];
}

/** The agent's own messages, and then the caller's turns. A string is one turn of the user's. */
export function conversation<Turn>(
  { messages = [] }: AdapterConfig,
  turns: string | readonly Turn[] | undefined,
): (TextTurn | Turn)[] {
  if (typeof turns !== "string" && !Array.isArray(turns)) {
    const message = "Give the adapter your turns: the user's text, or a list of messages, as { turns }.";
    throw new ReinsError("BAD_USER_INPUT", message);
  }
  return [
    ...messages.flatMap(({ role, content }): TextTurn[] =>
      content === null ? [] : [{ role: role === "USER" ? "user" : "assistant", content }],
    ),
    ...(typeof turns === "string" ? [{ role: "user" as const, content: turns }] : (turns as Turn[])),
  ];
}
