import { ReinsError } from "../client/request.ts";
import type { Send } from "../client/resource.ts";
import type { Problem } from "../editing/target.ts";
import {
  CloseEmptyProposalDocument,
  CreateProposalDocument,
  ProposalSizeDocument,
} from "./generated/proposals.ts";
import { openProposals } from "./open-proposals.ts";
import { refusalsOf, type Proposable } from "./proposable.ts";

/** The server's reasons against a write itself, which no other title or proposal would cure. */
export class WriteRefusal extends ReinsError {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems[0]?.code ?? "", problems.map(({ message }) => message).join(" "));
    this.problems = problems;
  }
}

/** An open proposal's number, or the title of a new one. */
export type Destination = number | string;

export interface Proposed {
  proposal: number;
  warnings: Problem[];
}

interface Connection {
  read: Send;
  write: Send;
  actorId: string | null | undefined;
}

/** Puts one write into a proposal, over as many attempts as it takes, and leaves no empty proposal open. */
export class Proposer {
  readonly #change: Proposable;
  readonly #connection: Connection;
  /** The proposal that an attempt has made, until it is known to hold the write. */
  #made?: { number: number; title: string };
  /** The title of one that may have been made, as the answer was lost. */
  #unanswered?: string;

  constructor(change: Proposable, connection: Connection) {
    this.#change = change;
    this.#connection = connection;
  }

  /** Throws unless the write is valid against the live records. */
  async check(): Promise<void> {
    const refusals = refusalsOf(await this.#change.write(this.#connection.read, { dryRun: true }));
    if (refusals.length > 0) throw new WriteRefusal(refusals);
  }

  /** Resolves to nothing where the write changes nothing, so that a new proposal would be empty. */
  async propose(destination: Destination): Promise<Proposed | undefined> {
    await this.check();
    if (destination !== (this.#made?.title ?? this.#unanswered)) await this.closeIfEmpty();
    const isNew = typeof destination === "string";
    const proposal = isNew ? await this.#create(destination) : destination;
    const { errors, warnings = [] } = await this.#change.write(this.#connection.write, {
      proposal,
      expectedRevision: undefined,
    });
    const wasEmpty = await this.closeIfEmpty();
    const [first] = errors;
    if (first) throw first.path === "/proposal" ? asError(first) : new WriteRefusal(errors);
    return wasEmpty ? undefined : { proposal, warnings };
  }

  /** Closes the proposal that an attempt has made, if nothing got into it. Returns whether it did. */
  async closeIfEmpty(): Promise<boolean> {
    await this.#findUnanswered();
    if (!this.#made) return false;
    const { number } = this.#made;
    const { read, write } = this.#connection;
    const isEmpty = (await read(ProposalSizeDocument, { number })).proposal?.changes.totalCount === 0;
    if (isEmpty) await write(CloseEmptyProposalDocument, { number });
    this.#made = undefined;
    return isEmpty;
  }

  async #create(title: string): Promise<number> {
    await this.#findUnanswered();
    if (this.#made) return this.#made.number;
    this.#unanswered = title;
    const { result } = await this.#connection.write(CreateProposalDocument, {
      project: this.#change.project,
      title,
    });
    this.#unanswered = undefined;
    if (!result.proposal) throw asError(result.errors[0] as Problem);
    this.#made = { number: result.proposal.number, title };
    return result.proposal.number;
  }

  async #findUnanswered(): Promise<void> {
    if (this.#unanswered === undefined) return;
    const { read, actorId } = this.#connection;
    const open = await openProposals(this.#change.project).load(read);
    this.#made = open.find(({ title, authors }) => title === this.#unanswered && authors[0]?.id === actorId);
    this.#unanswered = undefined;
  }
}

function asError({ code, message }: Problem): ReinsError {
  return new ReinsError(code, message);
}
