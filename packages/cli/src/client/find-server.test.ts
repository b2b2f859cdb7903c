import { expect, it } from "vitest";
import { folderWith } from "../../test/command.ts";
import { findServer } from "./find-server.ts";
import { saveSignIn } from "./saved-sign-in.ts";

const withSavedToken = () => folderWith({ "admin-token": "saved\n" });
const noSignIns = () => ({ XDG_CONFIG_HOME: folderWith() });

it("prefers its own token, then the admin's variable, then the admin's file", () => {
  const dataDir = withSavedToken();
  const env = { ...noSignIns(), REINS_ADMIN_TOKEN: "admin" };
  expect(findServer({ dataDir, token: "own" }, env).token).toBe("own");
  expect(findServer({ dataDir, token: " " }, env).token).toBe("admin");
  expect(findServer({ dataDir }, noSignIns())).toEqual({ url: "http://127.0.0.1:4000", token: "saved" });
});

it.each(["http://localhost:1", "http://127.0.0.2", "http://[::1]:4000"])("uses the file for %s", (url) => {
  expect(findServer({ url, dataDir: withSavedToken() }, noSignIns()).token).toBe("saved");
});

it.each(["https://reins.example", "http://127.0.0.1.example", "http://localhost@reins.example"])(
  "keeps the file from %s",
  (url) => {
    expect(() => findServer({ url, dataDir: withSavedToken() }, noSignIns())).toThrow("Set REINS_TOKEN");
  },
);

it("names the server that it has no token for with its path prefix, and without a password", () => {
  const url = "https://ann:password@example.com/reins/";
  expect(() => findServer({ url }, noSignIns())).toThrow("no token for https://example.com/reins. ");
});

it("refuses a URL with no scheme", () => {
  expect(() => findServer({ url: "localhost:4000", token: "own" }, noSignIns())).toThrow("must look like");
});

it("uses a sign-in when no token is given, and only for the server that it is from", () => {
  const env = noSignIns();
  const url = "http://localhost:4000/reins";
  saveSignIn(url, env, { token: "signed in", expiresAt: "2001-01-01T00:00:00Z" });
  const tokenFor = (flags) => findServer({ url, dataDir: withSavedToken(), ...flags }, env).token;

  for (const same of [url, `${url}/`, "HTTP://LOCALHOST:4000/reins/graphql"])
    expect(tokenFor({ url: same })).toBe("signed in");
  for (const other of [`${url}2`, `${url}/other`, "http://localhost:4000", "http://localhost:4001/reins"])
    expect(tokenFor({ url: other })).toBe("saved");
  expect(tokenFor({ token: "own" })).toBe("own");
});
