import path from "node:path";
import { hasHiddenText } from "../configs/answer.ts";
import { configsOf, type ArmFields } from "../configs/arm-fields.ts";
import { atExit } from "../at-exit.ts";
import type { ConfigRequest } from "../configs/to-request.ts";
import { hasCode, ReinsError, type ReportError } from "../errors.ts";
import type { AnswerFieldsFragment, ConfigFieldsFragment } from "../generated/operations.ts";
import { isOutage } from "../transport/failures.ts";
import { readEntries, updateEntries } from "./disk.ts";
import { definitionKey, Entries, scopeKey, type Definition } from "./entries.ts";

const SHORTEST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 30_000;
/** The wait for the next save, as a multiple of the last one's time. A large file mustn't keep a worker busy. */
const DELAY_PER_SAVE = 50;

/** What a client knows of its cache file, and the changes that it has yet to save. */
export class CacheFile {
  readonly #file: string;
  readonly #url: string;
  readonly #report: ReportError;
  /** What the file held when it was last read, with the changes since. */
  #entries = new Entries();
  /** The entries that this client has added since it last saved, and the scopes that it has removed. */
  #added = new Entries();
  #removed = new Set<string>();
  /** Why the file is neither read nor written. */
  #fault: ReinsError | undefined;
  #isTokenRejected = false;
  #isFailing = false;
  #isClosed = false;
  #delayMs = SHORTEST_DELAY_MS;
  #timer: NodeJS.Timeout | undefined;
  #withdrawFromExit: (() => void) | undefined;
  #saving = Promise.resolve();

  constructor(file: string, url: string, report: ReportError) {
    this.#file = path.resolve(file);
    this.#url = url;
    this.#report = report;
    try {
      this.#entries = readEntries(this.#file, url);
    } catch (error) {
      this.#onFailure(error);
    }
  }

  findConfig(request: ConfigRequest): ArmFields | undefined {
    if (this.#isTokenRejected || request.variables) return undefined;
    return this.#entries.configs.get(scopeKey(request));
  }

  findVersion(definition: Definition): string | undefined {
    return this.#isTokenRejected ? undefined : this.#entries.agents.get(definitionKey(definition))?.version;
  }

  saveConfig({ variables, ...scope }: ConfigRequest, answer: ArmFields<AnswerFieldsFragment>): void {
    this.#isTokenRejected = false;
    if (variables || this.#fault || configsOf(answer).some(hasHiddenText)) return;
    const { config, trial } = answer;
    const entry = {
      scope,
      savedAt: new Date().toISOString(),
      config: toSaved(config),
      trial: trial && { ...trial, config: toSaved(trial.config) },
    };
    const key = scopeKey(scope);
    this.#entries.configs.set(key, entry);
    this.#added.configs.set(key, entry);
    this.#removed.delete(key);
    this.#saveSoon();
  }

  saveVersion(definition: Definition, version: string): void {
    if (this.#fault) return;
    const entry = { ...definition, version, savedAt: new Date().toISOString() };
    for (const { agents } of [this.#entries, this.#added]) agents.set(definitionKey(definition), entry);
    this.#saveSoon();
  }

  /** Keeps a later outage from bringing back what the server has refused. */
  noteRefusal(request: ConfigRequest, error: ReinsError): void {
    if (hasCode(error, "UNAUTHENTICATED")) return this.noteRejectedToken();
    const key = scopeKey(request);
    if (request.variables || !hasCode(error, "NOT_FOUND", "FORBIDDEN") || !this.#entries.configs.delete(key))
      return;
    this.#added.configs.delete(key);
    this.#removed.add(key);
    this.#saveSoon();
  }

  /** The file itself stays, for the next process, which may have a valid token. */
  noteRejectedToken(): void {
    this.#isTokenRejected = true;
  }

  /** Adds to an outage why the file didn't stand in. Any other error is returned as it is. */
  explainMiss<Failure>(error: Failure, wanted: string): Failure | ReinsError {
    if (!isOutage(error)) return error;
    const reason = this.#isTokenRejected
      ? "The cache file isn't used, since Reins has rejected the token."
      : (this.#fault?.message ?? `The cache file ${this.#file} doesn't have ${wanted}.`);
    return new ReinsError(error.code, `${error.message} ${reason}`, { cause: error });
  }

  /** Saves what is left. Never rejects. */
  close(): Promise<void> {
    this.#isClosed = true;
    return this.#saveNow();
  }

  #saveSoon(): void {
    if (this.#isClosed || this.#timer) return;
    this.#timer = setTimeout(() => void this.#saveNow(), this.#delayMs).unref();
    // Trying a file that can't be written would put off the exit for good.
    if (!this.#isFailing) this.#withdrawFromExit = atExit({ beforeExit: () => void this.#saveNow() });
  }

  #saveNow(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#withdrawFromExit?.();
    return (this.#saving = this.#saving.then(() => this.#save()));
  }

  async #save(): Promise<void> {
    if (this.#fault || (this.#added.isEmpty && this.#removed.size === 0)) return;
    const [added, removed] = [this.#added, this.#removed];
    [this.#added, this.#removed] = [new Entries(), new Set()];
    let startedAt = performance.now();
    try {
      const saved = await updateEntries(this.#file, this.#url, (entries) => {
        startedAt = performance.now();
        return withChanges(entries, added, removed);
      });
      this.#entries = withChanges(saved, this.#added, this.#removed);
      this.#isFailing = false;
      const delayMs = (performance.now() - startedAt) * DELAY_PER_SAVE;
      this.#delayMs = Math.min(Math.max(delayMs, SHORTEST_DELAY_MS), LONGEST_DELAY_MS);
    } catch (error) {
      this.#added = withChanges(added, this.#added, this.#removed);
      for (const key of removed) if (!this.#added.configs.has(key)) this.#removed.add(key);
      this.#entries.trim();
      this.#delayMs = LONGEST_DELAY_MS;
      this.#onFailure(error);
      if (!this.#fault) this.#saveSoon();
    }
  }

  #onFailure(cause: unknown): void {
    if (hasCode(cause, "BAD_CACHE_FILE")) return this.#report((this.#fault = cause));
    if (this.#isFailing) return;
    this.#isFailing = true;
    const message = `The cache file ${this.#file} can't be written, so it stays as it is: ${(cause as Error).message}`;
    this.#report(new ReinsError("CACHE_FILE_NOT_SAVED", message, { cause }));
  }
}

function toSaved({ hash, valuesWithSecrets, ...config }: AnswerFieldsFragment): ConfigFieldsFragment {
  return config;
}

function withChanges(entries: Entries, added: Entries, removed: Set<string>): Entries {
  for (const key of removed) entries.configs.delete(key);
  entries.addAll(added);
  if (!added.isEmpty) entries.trim();
  return entries;
}
