import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { StartError } from "../../core/errors.ts";

/** The built file, also when this one runs from its source. */
const INITDB = fileURLToPath(new URL("../../../dist/database/embedded/initdb.js", import.meta.url));

/** Makes an empty database in a process of its own, so that all the memory it took is free before the server's opens. */
export async function createCluster(folder: string): Promise<void> {
  try {
    // Optimising the WebAssembly would take 150 MB, and longer than the work itself.
    await promisify(execFile)(process.execPath, ["--liftoff-only", INITDB, folder]);
  } catch (error) {
    const { stderr, signal, message } = error as Error & { stderr?: string; signal?: string };
    const cause = signal ? `its process was ended by ${signal}` : stderr?.trim() || message;
    throw new StartError(`Can't create the embedded database in ${folder}: ${cause}`);
  }
}
