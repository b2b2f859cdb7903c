import { existsSync } from "node:fs";
import { connect } from "node:net";
import { expect, test } from "vitest";
import { Program } from "./program.ts";

function runNode(code: string): Program {
  return new Program(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", code], {
    name: "The script",
    cwd: import.meta.dirname,
  });
}

function isListening(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1", () => {
      socket.destroy();
      resolve(true);
    }).on("error", () => resolve(false));
  });
}

test("waiting on a program that exits first fails with its code and output", async () => {
  const program = runNode(`console.error("no such folder"); process.exit(3);`);
  await expect(program.waitForOutput(/ready/)).rejects.toThrow(/exited with code 3.*no such folder/s);
});

test("programs and folders are cleared away even when the test process is killed", async () => {
  const listener = `net.createServer().listen(0, "127.0.0.1", function () {
    console.log("port " + this.address().port);
  })`;
  const testProcess = runNode(`
    import { createTempFolder } from "./leftovers.ts";
    import { Program } from "./program.ts";
    const folder = await createTempFolder("reins-test-");
    const server = new Program(process.execPath, ["--eval", ${JSON.stringify(listener)}], { name: "server" });
    const [, port] = await server.waitForOutput(/port (\\d+)\\n/);
    console.log(port, folder.path);
  `);
  const [, port, folder = ""] = await testProcess.waitForOutput(/^(\d+) (.+)\n/m);
  const remains = async () => ({ server: await isListening(Number(port)), folder: existsSync(folder) });
  expect(await remains()).toEqual({ server: true, folder: true });

  await testProcess.kill("SIGKILL");

  await expect.poll(remains).toEqual({ server: false, folder: false });
});
