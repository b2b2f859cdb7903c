import type { FlagsOf } from "../../../options/with-options.ts";
import { printAside } from "../../../output/print.ts";
import type { importLangfuse } from "../command.ts";
import { ImportFolder } from "../import-folder.ts";
import { LangfuseApi } from "./api.ts";
import { findLangfuse } from "./connection.ts";
import { convert } from "./convert.ts";
import { fetchLibrary } from "./references.ts";
import { printReport } from "./report.ts";

export async function action(path: string, flags: FlagsOf<typeof importLangfuse>): Promise<number> {
  const { label } = flags;
  const api = new LangfuseApi(findLangfuse(flags.host, process.env), (reason, seconds) =>
    printAside(`${reason}. Trying again in ${seconds} s.`),
  );
  const folder = await ImportFolder.open(path);

  // All is read before anything is written, so an import that fails halfway leaves the folder as it was.
  const listed = await api.listPrompts();
  const names = listed
    .filter(({ labels }) => labels.includes(label))
    .map(({ name }) => name)
    .sort();
  if (names.length === 0) {
    const others = [...new Set(listed.flatMap(({ labels }) => labels))].sort().join(", ");
    throw new Error(
      listed.length === 0
        ? "The Langfuse project has no prompts."
        : `No prompt has the label "${label}". Choose another with --label: ${others}.`,
    );
  }
  const library = await fetchLibrary(
    api,
    names.map((name) => ({ name, label })),
  );
  const conversion = convert({ library, names, label }, folder);

  const outcomes = await folder.write(conversion.files, flags);
  const unlabelled = listed.filter(({ labels }) => !labels.includes(label));
  await printReport({
    ...flags,
    path,
    conversion,
    outcomes,
    unlabelled,
    leftOver: await folder.leftOver(conversion.files),
  });
  return conversion.failures.size > 0 || [...outcomes.values()].includes("conflict") ? 1 : 0;
}
