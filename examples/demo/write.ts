import type { Client } from "@reins/client";
import type { Fields } from "./projects.ts";

/** Sends a mutation by its name, and throws if it is refused. */
export async function write(
  client: Client,
  mutation: string,
  input: Fields,
  selection = "",
): Promise<Fields> {
  const type = `${mutation.charAt(0).toUpperCase()}${mutation.slice(1)}Input`;
  const { result } = await client.request<{ result: { errors: { message: string }[] } }>(
    `mutation($input: ${type}!) { result: ${mutation}(input: $input) { errors { message } ${selection} } }`,
    { input },
  );
  const [refusal] = result.errors;
  if (refusal) throw new Error(`${mutation} was refused: ${refusal.message}`);
  return result;
}
