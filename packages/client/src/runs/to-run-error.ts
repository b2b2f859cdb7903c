import { inspect } from "node:util";
import type { RunErrorInput } from "../generated/operations.ts";
import { fieldsOf } from "../usage/read-usage.ts";
import { LONGEST_KEY } from "./check-text.ts";

const LONGEST_MESSAGE = 4000;

/** Any thrown value, as the server can store it. */
export function toRunError(thrown: unknown): RunErrorInput {
  try {
    const { message } = fieldsOf(thrown);
    const text =
      typeof message === "string" ? message : typeof thrown === "string" ? thrown : inspect(thrown);
    const name = storable(
      nameOf(thrown)
        .replaceAll(/\p{Cc}/gu, " ")
        .trim(),
      LONGEST_KEY,
    );
    return { name: name || undefined, message: storable(text, LONGEST_MESSAGE) };
  } catch {
    // A getter or a proxy threw.
    return { message: "The error couldn't be read." };
  }
}

/** The errors of OpenAI's and Anthropic's SDKs are all named `Error`, and only their class says more. */
function nameOf(thrown: unknown): string {
  const { name } = fieldsOf(thrown);
  if (name === "Error" && thrown instanceof Error) return thrown.constructor.name || name;
  return typeof name === "string" ? name : "";
}

function storable(text: string, longest: number): string {
  const cut = text.length > longest ? `${text.slice(0, longest - 1)}…` : text;
  return cut.toWellFormed().replaceAll("\0", "\uFFFD");
}
