import path from "node:path";
import ts from "typescript";
import { root } from "../pack/workspace.js";
import type { Example } from "./examples.ts";
import { MANUAL_ORIGIN } from "./terminal.ts";

export const PROGRAM_LANGUAGES = ["js", "ts", "tsx"];

/** From here, all that the examples import can be found. No file is written. */
const FOLDER = path.join(root, "services/admin-ui");

/** What the examples leave to the reader, or to other people's libraries. */
const READERS_OWN = `
  import "@reins/admin-ui";
  import type { Config, Usage } from "@reins/client";
  declare global {
    const config: Config, question: string, token: string, signal: AbortSignal, tools: Record<string, object>;
    const spawn: typeof import("node:child_process").spawn;
    function ask(config: Config, settings: object, signal: AbortSignal): Promise<{ text: string; usage: Usage }>;
    function anthropic(model: string): object;
    function query(request: object): void;
    function generateText(request: object): Promise<{ text: string; usage: { inputTokens: number; inputTokenDetails: object } }>;
    function fetchToken(): Promise<string>;
    function send(query: string, variables?: object): AsyncGenerator<any>;
    function save(revision: number, records: Iterable<object> | AsyncIterable<object>): Promise<void>;
    function savedRevision(): Promise<number | undefined>;
    function connect(endpoint: string, token: string): { iterate(request: object): AsyncGenerator<any> };
    function log(value: unknown): void;
  }`;

/** OpenAI's own types take seconds to load, and the client's tests check the adapter against them. */
const OPENAI = `declare module "openai";`;

/** The libraries' files, which each check would otherwise parse again. */
const parsed = new Map<string, ts.SourceFile | undefined>();

/** Checks examples against the built packages. Those of one page are one module, so each may use the earlier ones. */
export function typeErrors(examples: Example[], { strict }: { strict: boolean }): string[] {
  const modules = new Map([
    [path.join(FOLDER, "readers-own.ts"), READERS_OWN],
    [path.join(FOLDER, "openai.d.ts"), OPENAI],
  ]);
  for (const { page, line, language, text } of examples) {
    // JSDoc gives types only in a JavaScript file.
    const file = path.join(FOLDER, `${page.replaceAll("/", "-")}.${language === "js" ? "js" : "tsx"}`);
    // Each example keeps its line, so that an error points into the page.
    const lines = (modules.get(file) ?? "export {};").split("\n");
    lines[line] = text.replace(`${MANUAL_ORIGIN}/elements/reins.js`, "@reins/admin-ui");
    modules.set(file, lines.join("\n"));
  }

  const options = {
    strict,
    checkJs: true,
    noEmit: true,
    module: ts.ModuleKind.NodeNext,
    jsx: ts.JsxEmit.ReactJSX,
    types: ["node"],
    typeRoots: [path.join(root, "node_modules/@types")],
    skipLibCheck: true,
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => modules.get(file) ?? ts.sys.readFile(file);
  const parse = host.getSourceFile.bind(host);
  host.getSourceFile = (file, version) => {
    if (modules.has(file)) return parse(file, version);
    if (!parsed.has(file)) parsed.set(file, parse(file, version));
    return parsed.get(file);
  };
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  const program = ts.createProgram([...modules.keys()], options, host);
  return [...modules.keys()]
    .flatMap((file) => ts.getPreEmitDiagnostics(program, program.getSourceFile(file)))
    .map((diagnostic) => ts.formatDiagnostic(diagnostic, host));
}
