import { nothing } from "lit";
import type { View } from "../../../base/view.ts";
import type { Reading } from "../../../client/live-query.ts";
import { ReinsError } from "../../../client/request.ts";
import type { Send } from "../../../client/resource.ts";
import { refusalsOf, type Outcome } from "../../../proposing/proposable.ts";
import { loaded } from "../../../ui/loaded.ts";
import { notice } from "../../../ui/notice.ts";
import type { ProfileAddress } from "../../profile-editor/profile-address.ts";
import type { ProfileRow } from "../profile-rows.ts";
import { ProfileRevisionsDocument } from "./generated/profile-actions.ts";
import { messages } from "./messages.ts";

interface Revisions {
  expectedRevision: number;
  expectedGlobalRevision?: number;
}

interface Preview<Result> {
  /** Null once the profile is deleted. */
  revisions: Revisions | null;
  result?: Result;
}

/**
 * A write to the profile in one row, with a dry run that follows every change. It expects the revisions of the first
 * dry run, and newer ones only after the person has been told of a conflict.
 */
export class RowWrite<Result extends Outcome> {
  readonly #view: View;
  readonly #address: ProfileAddress;
  readonly #name: string;
  readonly #dryRun: (send: Send) => Promise<Result>;
  /** The row is a global profile among a project's, which has none of that key yet. */
  readonly #isInherited: boolean;
  #expected?: Revisions;
  #hadConflict = false;

  constructor(
    view: View,
    { project }: ProfileRow,
    address: ProfileAddress,
    name: string,
    dryRun: (send: Send) => Promise<Result>,
  ) {
    this.#view = view;
    this.#address = address;
    this.#name = name;
    this.#dryRun = dryRun;
    this.#isInherited = !!address.project && !project;
  }

  /** The dry run's result, if the write can go ahead. */
  get result(): Result | undefined {
    const { data, error } = this.#read();
    return !error && data?.result && refusalsOf(data.result).length === 0 ? data.result : undefined;
  }

  /** That the dry run is under way, or why the write can't go ahead. */
  status(): unknown {
    return loaded(this.#view, this.#read(), ({ result }) => {
      if (!result) return notice("warning", this.#view.text(messages)("profileDeleted"));
      const [refusal] = refusalsOf(result);
      return refusal ? notice("error", refusal.message) : nothing;
    });
  }

  /** For `FormContent`. A deletion is already said by `status`. */
  failureText(failure: ReinsError | undefined): string | undefined {
    if (failure?.code !== "CONFLICT") return undefined;
    return this.#read().data?.revisions ? this.#view.text(messages)("profileChanged") : "";
  }

  /** The revisions that an attempt has to send. */
  get expected(): Revisions | undefined {
    return this.#expected;
  }

  /** Gives the action for a submit button, unless the write can't go ahead. */
  readonly guard = (write: () => Promise<unknown>): (() => Promise<unknown>) | undefined => {
    const shown = this.#read().data?.revisions;
    if (!this.result || !shown) return undefined;
    this.#expected ??= shown;
    return async () => {
      if (this.#hadConflict) this.#expected = shown;
      this.#hadConflict = false;
      return write().catch((error: unknown) => {
        this.#hadConflict = ReinsError.from(error).code === "CONFLICT";
        throw error;
      });
    };
  };

  #read(): Reading<Preview<Result>> {
    const address = this.#address;
    const isInherited = this.#isInherited;
    return this.#view.read<Preview<Result>>({
      key: ["profileWrite", this.#name, address, isInherited],
      load: async (send) => {
        const { own, global } = await send(ProfileRevisionsDocument, address);
        if (!(isInherited ? global : own)) return { revisions: null };
        const revisions = { expectedRevision: own?.revision ?? 0, expectedGlobalRevision: global?.revision };
        return { revisions, result: await this.#dryRun(send) };
      },
      affectedBy: ({ projectKey }) => !address.project || !projectKey || projectKey === address.project,
    });
  }
}
