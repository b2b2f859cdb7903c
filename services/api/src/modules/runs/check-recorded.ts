import type { TrialArm } from "@reins/prompt/arm";
import { pastLoader } from "../../configs/from-log.ts";
import { armFor, layersOfArm, resolveServed, type ServedLayers } from "../../configs/served.ts";
import { requireAbility } from "../../core/access.ts";
import { OverBudget } from "../../core/budget/account.ts";
import { takeTurns } from "../../core/budget/take-turns.ts";
import { filledConfig } from "../../core/cascade/resolve.ts";
import type { EffectiveConfig } from "../../core/cascade/types.ts";
import { quote, ReinsError } from "../../core/errors.ts";
import { badInput, checkStorable } from "../../core/input.ts";
import type { Context } from "../../graphql/context.ts";
import { checkRunInput, newRun, variablesToStore, type RunInput } from "./new-run.ts";
import type { RunOutcome } from "./record.ts";
import { checkResults, type ResultsInput } from "./results.ts";
import { snapshotOf } from "./snapshots.ts";

export interface RecordedRunInput extends RunInput, ResultsInput {
  idempotencyKey: string;
  revision: number;
  templateHash: string;
  startedAt: Date;
  finishedAt: Date;
  outcome: RunOutcome;
}

/** The configuration that Reins gave for a request, without variables. The runs of a batch share it. */
export interface Served {
  layers: ServedLayers;
  template: EffectiveConfig;
  snapshot: ReturnType<typeof snapshotOf>;
}

export interface CheckedRun {
  input: RecordedRunInput;
  served: Served;
  fields: ReturnType<typeof newRun>;
}

/** A worker's clock may be wrong by so much. A run from further ahead would outlast retention and erasing. */
const AHEAD_MS = 24 * 60 * 60 * 1000;

/** For each run, what to store or why it is left out. It reads the past alone, so it needs no lock. */
export async function checkRecorded(
  context: Context,
  inputs: RecordedRunInput[],
): Promise<(CheckedRun | ReinsError)[]> {
  const servedFor = configFinder(context);
  async function load(input: RecordedRunInput): Promise<() => CheckedRun> {
    checkStorable(input);
    if (input.project == null) requireAbility(context.viewer, "runGlobal");
    checkRunInput(input);
    checkTimes(input);
    checkResults(input);
    const { layers, workOut } = await servedFor(input);
    return () => {
      const arm = armFor(layers, input);
      const own = workOut(arm ?? "CONTROL");
      // A config that was read without the run's subject may be the other arm's. That run counts in neither.
      const isOwn = own.template.hash === input.templateHash;
      const served = isOwn || !layers.trial ? own : workOut(arm === "TRIAL" ? "CONTROL" : "TRIAL");
      const { template } = served;
      if (template.hash !== input.templateHash) throw hashMismatch(input, own);
      const { hash } = filledConfig(template, variablesToStore(input));
      return {
        input,
        served,
        fields: newRun(context.viewer, input, { layers, arm: isOwn ? arm : null, template }, hash),
      };
    };
  }
  const loaded = await Promise.all(inputs.map((input) => load(input).catch(faultOfRun)));

  // Filling and hashing 500 large prompts takes seconds, so other requests get their turns in between.
  const turn = takeTurns(context.store.reader.caller.account.pace);
  const checked: (CheckedRun | ReinsError)[] = [];
  for (const check of loaded) {
    await turn();
    try {
      checked.push(check instanceof ReinsError ? check : check());
    } catch (error) {
      checked.push(faultOfRun(error));
    }
  }
  return checked;
}

/** What fails for want of the database or of room would fail for any run, so it fails the batch. */
function faultOfRun(error: unknown): ReinsError {
  if (!(error instanceof ReinsError) || error instanceof OverBudget) throw error;
  if (error.code === "UNAVAILABLE" || error.code === "UNAUTHENTICATED") throw error;
  return error;
}

function checkTimes({ startedAt, finishedAt }: RecordedRunInput): void {
  if (startedAt.getTime() < 0) throw badInput("/startedAt", "is before 1970.");
  if (finishedAt < startedAt) throw badInput("/finishedAt", "is before startedAt.");
  if (finishedAt.getTime() > Date.now() + AHEAD_MS)
    throw badInput("/finishedAt", "is more than a day ahead of the server's time. Check the worker's clock.");
}

interface Loaded {
  layers: ServedLayers;
  workOut: (arm: TrialArm) => Served;
}

/** Loads each different request's layers once, and gives what resolves each arm once. One revision's share their reads. */
function configFinder({
  store,
  viewer,
  keyring,
  budget,
}: Context): (run: RecordedRunInput) => Promise<Loaded> {
  const loaders = new Map<number, ReturnType<typeof pastLoader>>();
  const found = new Map<string, Promise<Loaded>>();

  return ({ revision, project, list, task, blueprint, profile, blueprintVersion }) => {
    const request = { project, list, task, blueprint, profile, blueprintVersion };
    async function find(): Promise<Loaded> {
      const load = loaders.get(revision) ?? pastLoader(store, revision, keyring);
      loaders.set(revision, load);
      const layers = await load(viewer, request).catch((error: unknown) => {
        throw atRevision(error, revision, project);
      });
      const served: Partial<Record<TrialArm, Served>> = {};
      function workOut(arm: TrialArm): Served {
        if (served[arm]) return served[arm];
        const template = budget.buildConfig(() => resolveServed(layersOfArm(layers, arm), request));
        return (served[arm] = { layers, template, snapshot: snapshotOf(template, request) });
      }
      return { layers, workOut };
    }
    const key = JSON.stringify([revision, request]);
    const finding = found.get(key) ?? find();
    found.set(key, finding);
    return finding;
  };
}

/** The usual remedies are for a read of today's records. */
function atRevision(error: unknown, revision: number, project?: string | null): unknown {
  if (!(error instanceof ReinsError)) return error;
  if (error.code === "UNKNOWN_REVISION") {
    const message = `This database doesn't hold revision ${revision}. Pass the revision of the config that the run had.`;
    return new ReinsError("UNKNOWN_REVISION", message, "/revision");
  }
  if (error.path !== "/project") return error;
  const message = `Project ${quote(project ?? "")} didn't exist at revision ${revision}, has been erased, or isn't open to this token.`;
  return new ReinsError("NOT_FOUND", message, "/project");
}

function hashMismatch({ revision, templateHash }: RecordedRunInput, { template }: Served): ReinsError {
  const message = `At revision ${revision}, its request has the templateHash ${template.hash}, and not ${quote(templateHash)}. Pass the project, list, task, blueprint, profile and blueprintVersion that the config was read with.`;
  return new ReinsError("HASH_MISMATCH", message, "/templateHash");
}
