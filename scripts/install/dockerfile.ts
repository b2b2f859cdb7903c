// Follows a Dockerfile with no Docker: each stage is a folder, and this machine stands in for the base image.
import { chown, cp, mkdir, readFile, stat } from "node:fs/promises";
import path from "node:path";
import { createRequire } from "node:module";
import type { Ignore } from "@balena/dockerignore";
import { DockerfileParser, type Env, type Instruction, type ModifiableInstruction } from "dockerfile-ast";
import { run, userEnvironment } from "./run.ts";

/** Of the base image, the steps rely only on Node.js, a shell and this user's home. */
const NODE_USER = { id: 1000, home: "home/node" };

// Its typings declare a default export, which the CommonJS module lacks.
const dockerignore = createRequire(import.meta.url)("@balena/dockerignore") as () => Ignore;

const isRoot = process.getuid?.() === 0;

export interface Stage {
  top: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** What USER says. Only root can become that user. */
  user: string;
  entrypoint: string[];
  command: string[];
  healthcheck: string[];
}

/** How a program is started in this stage. */
export function processOptions({ cwd, env, user }: Stage): Pick<Stage, "cwd" | "env"> & { uid?: number } {
  const [uid = 0, gid = 0] = user.split(":").map(Number);
  return { cwd, env, ...(isRoot && { uid, gid }) };
}

/** Returns the last stage. An instruction that this can't follow is an error, so that none goes unchecked. */
export async function followDockerfile(context: string, folder: string): Promise<Stage> {
  const stages = new Map<string, Stage>();
  let stage: Stage | undefined;

  const text = await readFile(path.join(context, "Dockerfile"), "utf8");
  for (const instruction of DockerfileParser.parse(text).getInstructions()) {
    if (instruction.getKeyword() === "FROM") {
      const [, , name = String(stages.size)] = words(instruction);
      stage = await newStage(path.join(folder, name));
      stages.set(name, stage);
    } else if (!stage) throw new Error("The Dockerfile must begin with FROM.");
    else if (instruction.getKeyword() === "COPY") await copy(instruction, stage, context, stages);
    else await follow(instruction, stage);
  }
  if (!stage) throw new Error("The Dockerfile is empty.");
  return stage;
}

async function newStage(top: string): Promise<Stage> {
  const home = path.join(top, NODE_USER.home);
  await mkdir(home, { recursive: true });
  if (isRoot) await chown(home, NODE_USER.id, NODE_USER.id);
  return { top, cwd: top, env: userEnvironment(), user: "0:0", entrypoint: [], command: [], healthcheck: [] };
}

async function follow(instruction: Instruction, stage: Stage): Promise<void> {
  const [first = "", ...rest] = words(instruction);
  switch (instruction.getKeyword()) {
    case "WORKDIR":
      stage.cwd = within(stage, first);
      await mkdir(stage.cwd, { recursive: true });
      break;
    case "RUN":
      await run(["sh", "-c", [first, ...rest].join(" ")], processOptions(stage));
      break;
    case "ENV":
      for (const property of (instruction as Env).getProperties()) {
        const value = property.getValue() ?? "";
        const placed = value.startsWith("/") ? stage.top + value : value;
        stage.env[property.getName()] = placed.replace(
          /\$(\w+)/g,
          (_, name: string) => stage.env[name] ?? "",
        );
      }
      break;
    case "USER":
      stage.user = first;
      break;
    case "VOLUME":
      // Docker would create a missing one for root.
      await stat(within(stage, first));
      break;
    case "HEALTHCHECK":
      stage.healthcheck = execForm(rest);
      break;
    case "ENTRYPOINT":
      stage.entrypoint = execForm([first, ...rest]);
      break;
    case "CMD":
      stage.command = execForm([first, ...rest]);
      break;
    case "EXPOSE":
      break;
    default:
      throw new Error(`This check can't follow ${instruction.getKeyword()} yet.`);
  }
}

async function copy(
  instruction: Instruction,
  stage: Stage,
  context: string,
  stages: Map<string, Stage>,
): Promise<void> {
  const [flag, ...otherFlags] = (instruction as ModifiableInstruction).getFlags();
  const from = flag?.getName() === "from" ? stages.get(flag.getValue() ?? "") : undefined;
  if (otherFlags.length > 0 || (flag && !from)) {
    throw new Error(`This check can't follow: ${instruction.getTextContent()}`);
  }
  const ignored = dockerignore().add(await readFile(path.join(context, ".dockerignore"), "utf8"));
  const isSent = (file: string): boolean =>
    file === context || !ignored.ignores(path.relative(context, file));

  const sources = words(instruction);
  const target = within(stage, sources.pop() ?? "");
  for (const name of sources) {
    const source = path.join(from?.top ?? context, name);
    const into = (await stat(source)).isDirectory() ? target : path.join(target, path.basename(source));
    await cp(source, into, { recursive: true, verbatimSymlinks: true, filter: from ? undefined : isSent });
  }
}

function words(instruction: Instruction): string[] {
  return instruction.getArguments().map((argument) => argument.getValue());
}

/** The shell form would put a shell between a signal and the program. */
function execForm(parts: string[]): string[] {
  return JSON.parse(parts.join(" ")) as string[];
}

function within({ top, cwd }: Stage, file: string): string {
  return path.join(path.isAbsolute(file) ? top : cwd, file);
}
