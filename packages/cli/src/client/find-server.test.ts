import { expect, it } from "vitest";
import { folderWith } from "../../test/command.ts";
import { findServer } from "./find-server.ts";

const withSavedToken = () => folderWith({ "admin-token": "saved\n" });

it("prefers its own token, then the admin's variable, then the admin's file", () => {
  const dataDir = withSavedToken();
  const env = { REINS_ADMIN_TOKEN: "admin" };
  expect(findServer({ dataDir, token: "own" }, env).token).toBe("own");
  expect(findServer({ dataDir, token: " " }, env).token).toBe("admin");
  expect(findServer({ dataDir }, {})).toEqual({ url: "http://127.0.0.1:4000", token: "saved" });
});

it.each(["http://localhost:1", "http://127.0.0.2", "http://[::1]:4000"])("uses the file for %s", (url) => {
  expect(findServer({ url, dataDir: withSavedToken() }, {}).token).toBe("saved");
});

it.each(["https://reins.example", "http://127.0.0.1.example", "http://localhost@reins.example"])(
  "keeps the file from %s",
  (url) => {
    expect(() => findServer({ url, dataDir: withSavedToken() }, {})).toThrow("Set REINS_TOKEN");
  },
);

it("refuses a URL with no scheme", () => {
  expect(() => findServer({ url: "localhost:4000", token: "own" }, {})).toThrow("must look like");
});
