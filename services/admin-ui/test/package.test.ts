import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { expect, test } from "vitest";

function run(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: import.meta.dirname,
    encoding: "utf8",
  });
  return { status, output: stdout + stderr };
}

test("importing the package on a server touches no DOM", () => {
  const script = `
    for (const name of ["window", "document", "HTMLElement", "navigator"])
      Object.defineProperty(globalThis, name, { get() { throw new Error(name + " was read"); } });
    for (const entry of ["", "/react", "/vue"]) {
      const { addMessages } = await import("@reins/admin-ui" + entry);
      addMessages("es", { saved: "Guardado" });
    }`;
  expect(run("--input-type=module", "--eval", script)).toEqual({ status: 0, output: "" });
});

test("for the DOM, React and Vue, right properties and listeners compile, and wrong ones don't", () => {
  const compiler = createRequire(import.meta.url).resolve("vue-tsc/bin/vue-tsc.js");
  expect(run(compiler, "--project", "types")).toEqual({ status: 0, output: "" });
}, 180_000);
