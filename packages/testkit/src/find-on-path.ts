import which from "which";

export function findOnPath(commands: string[]): string | undefined {
  return commands.map((command) => which.sync(command, { nothrow: true })).find((found) => found !== null);
}
