import assert from "node:assert/strict";
import type { Reins } from "@reins/testkit";

/** A function that sends a mutation by its name, fails if it is refused, and returns its payload with `fields`. */
export function writerFor(reins: Reins, token: string = reins.token) {
  return async (name: string, input: object, fields = "") => {
    const type = `${name.charAt(0).toUpperCase()}${name.slice(1)}Input`;
    const mutation = `mutation ($input: ${type}!) { payload: ${name}(input: $input) { errors { message } revision ${fields} } }`;
    const { payload } = await reins.query(mutation, { input }, { token });
    assert.equal(payload.errors.length, 0, `${name} was refused: ${JSON.stringify(payload.errors)}`);
    return payload;
  };
}
