import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { readText } from "@reins/text-files/read-text";

/** The text of a file, or of standard input for `-`, and what a message calls it. */
export async function readInput(file: string): Promise<{ name: string; text: string }> {
  const name = file === "-" ? "<stdin>" : file;
  const bytes = await (file === "-" ? buffer(process.stdin) : readFile(file)).catch(
    (error: NodeJS.ErrnoException) => {
      throw new Error(
        error.code === "ENOENT" ? `There is no file ${name}.` : `${name} can't be read: ${error.message}`,
      );
    },
  );
  return { name, text: readText(bytes, { name }) };
}
