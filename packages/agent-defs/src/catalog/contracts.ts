import { realpath } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { isInside } from "../disk/paths.ts";
import type { TextFile } from "../disk/text-files.ts";
import { noPrompt, type ContractReference } from "../parse/agent-file.ts";
import { splitDocument, trimBlankLines } from "../parse/split-document.ts";
import { explain, Refusal } from "../problems.ts";

/** The contract's real path, which lies inside one of the roots. */
export async function locateContract(
  reference: ContractReference,
  agentPath: string,
  roots: string[],
): Promise<string> {
  const path = resolve(dirname(agentPath), reference.contract.replaceAll("\\", "/"));
  const realPath = await realpath(path).catch((error: unknown) => {
    throw badContract(reference, `can't be read: ${explain(error)}.`);
  });
  if (roots.some((root) => isInside(root, realPath))) return realPath;
  throw badContract(reference, "is outside the catalog folders. Move it into one of them.");
}

export function contractPrompt(reference: ContractReference, { content }: TextFile): string {
  let prompt: string;
  try {
    if (content instanceof Refusal) throw content;
    prompt = trimBlankLines(splitDocument(content).body.text);
  } catch (error) {
    throw badContract(reference, `can't be used. ${explain(error)}`);
  }
  if (prompt === "") throw noPrompt(reference.line);
  return prompt;
}

function badContract({ contract, line }: ContractReference, reason: string): Refusal {
  return new Refusal("BAD_CONTRACT", `The contract ${JSON.stringify(contract)} ${reason}`, line);
}
