import { expect, it } from "vitest";
import { identify, needsUserInfo } from "./claims.ts";
import { parseRoleMap } from "./options.ts";

function identityOf(claim, map, idToken, ...userInfo) {
  const sets = [{ iss: "https://id.example", sub: "17", ...idToken }, ...userInfo];
  return identify(sets, { claim, roles: parseRoleMap(map, "REINS_OIDC_ROLES") });
}
const verified = (email) => ({ email, email_verified: true });

it.each([
  ["groups", "a=VIEWER, b = admin,c=EDITOR,", { groups: ["c", "b", "a"] }, "ADMIN"],
  ["groups", "cn=ops=EDITOR", { groups: [7, null, "cn=ops"] }, "EDITOR"],
  ["hd", "example.com=VIEWER", { hd: "example.com" }, "VIEWER"],
  ["realm_access.roles", "ops=EDITOR", { realm_access: { roles: ["ops"] } }, "EDITOR"],
  ["resource_access.a.b.roles", "ops=EDITOR", { resource_access: { "a.b": { roles: ["ops"] } } }, "EDITOR"],
  ["https://example.com/roles", "ops=EDITOR", { "https://example.com/roles": ["ops"] }, "EDITOR"],
  ["email", "Ada@example.com=ADMIN", verified("ada@EXAMPLE.com"), "ADMIN"],
])("reads the claim %s with %s", (claim, map, claims, role) => {
  expect(identityOf(claim, map, claims).role).toBe(role);
});

it.each([
  ["groups", { groups: ["Ops", "constructor"] }, 'holds "Ops", "constructor"'],
  ["groups", { groups: [..."abcdefghijkl"] }, '"j", and 2 more'],
  ["groups", { groups: [] }, "holds no text"],
  ["groups", { roles: ["ops"] }, 'sent no claim "groups"'],
  ["groups", { _claim_names: { groups: "src1" } }, "too many groups"],
  ["email", { email: "kim@example.com" }, "is verified"],
  ["email", { email: "kim@example.com", email_verified: "false" }, "is verified"],
  ["email", verified("\u212aim@example.com"), "has no role"],
])("gives no role for the claim %s in %j, and says why", (claim, claims, words) => {
  expect(() => identityOf(claim, "ops=ADMIN,kim@example.com=ADMIN", claims)).toThrow(words);
});

it("doesn't take one address for verified because another is", () => {
  const sets = [{ email: "kim@example.com" }, verified("eve@example.com")];
  expect(() => identityOf("email", "kim@example.com=ADMIN", ...sets)).toThrow(
    '"eve@example.com" has no role',
  );
});

it("names a person by a verified email, else their user name, else their account", () => {
  const personOf = (claims) => identityOf("groups", "ops=ADMIN", { groups: "ops", ...claims }).person;
  expect(personOf({ ...verified("kim@example.com"), preferred_username: "kim" })).toBe("kim@example.com");
  expect(personOf({ email: "boss@example.com", preferred_username: "kim" })).toBe("kim");
  expect(personOf({ email: "boss@example.com" })).toBe("17");
});

it("asks for userinfo only when the ID token leaves something out", () => {
  const idToken = { name: "Kim", groups: [], email: "kim@example.com" };
  expect(["groups", "roles", "email"].map((claim) => needsUserInfo(idToken, claim))).toEqual([
    false,
    true,
    true,
  ]);
});
