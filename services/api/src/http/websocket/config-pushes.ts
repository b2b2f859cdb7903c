import { hash } from "node:crypto";
import type { EffectiveConfig } from "../../core/cascade/types.ts";
import { contextFor } from "../../graphql/context.ts";
import { throughOutage } from "../../database/through-outage.ts";
import { executeEvent, formatResult } from "../answer.ts";
import type { Endpoint } from "../endpoint.ts";
import { eventsFor, type Subscriber } from "./subscriber.ts";

type Configs = AsyncIterableIterator<EffectiveConfig>;

interface Push {
  revision: number;
  /** Of all that was selected but the revision. */
  digest: string;
  payload: Buffer;
}

interface Member {
  subscriber: Subscriber;
  sent: Omit<Push, "payload">;
  isWaiting: boolean;
  fail(error: unknown): void;
}

interface Group {
  members: Set<Member>;
  latest: Push;
  configs: Configs;
  disbanded: AbortController;
}

/** Stands in for the revision, under whatever alias, while an answer is compared with the one before. */
const ANY_REVISION = Number.MAX_SAFE_INTEGER;

/** Pushes `effectiveConfig`. Subscribers with the same key form a group, for which a change is executed once. */
export class ConfigPushes {
  readonly #groups = new Map<string, Group>();

  constructor(private readonly endpoint: Endpoint) {}

  async serve(subscriber: Subscriber): Promise<void> {
    const { key, signal, outbox } = subscriber;
    // The first answer is their own, since the group's may be older than a write that they have just made.
    const configs = await eventsFor<EffectiveConfig>(this.endpoint.services, subscriber);
    let sent: Push | undefined;
    try {
      while (outbox.isFull) await outbox.room();
      const first = await this.#render(subscriber, (await configs.next()).value as EffectiveConfig);
      while (outbox.isFull) await outbox.room();
      if (signal.aborted) return;
      subscriber.send(first.payload);
      sent = first;
    } finally {
      if (!sent || this.#groups.has(key)) void configs.return?.();
    }
    return this.#join(this.#groups.get(key) ?? this.#lead(subscriber, configs, sent), subscriber, sent);
  }

  #join(group: Group, subscriber: Subscriber, { revision, digest }: Push): Promise<void> {
    return new Promise((leave, fail) => {
      const member = { subscriber, sent: { revision, digest }, isWaiting: false, fail };
      group.members.add(member);
      subscriber.signal.addEventListener("abort", () => {
        group.members.delete(member);
        if (group.members.size === 0) this.#disband(subscriber.key, group);
        leave();
      });
      offer(group, member);
    });
  }

  /** Starts from the founder's answer, as someone may join whose own is older. */
  #lead(founder: Subscriber, configs: Configs, latest: Push): Group {
    const disbanded = new AbortController();
    const group: Group = { members: new Set(), latest, configs, disbanded };
    this.#groups.set(founder.key, group);
    // A loop over the configs would hold the last one while it waits for the next.
    const pushNext = async (): Promise<boolean> => {
      const next = await configs.next();
      if (next.done) return false;
      group.latest = await throughOutage(() => this.#render(founder, next.value), disbanded.signal);
      for (const member of group.members) offer(group, member);
      return true;
    };
    const follow = async (): Promise<void> => {
      while (await pushNext());
    };
    follow().catch((error: unknown) => {
      this.#disband(founder.key, group);
      for (const member of group.members) member.fail(error);
    });
    return group;
  }

  #disband(key: string, group: Group): void {
    if (this.#groups.get(key) === group) this.#groups.delete(key);
    group.disbanded.abort();
    void group.configs.return?.();
  }

  async #render({ operation, viewer }: Subscriber, config: EffectiveConfig): Promise<Push> {
    const { services, log } = this.endpoint;
    const { revision } = config;
    const executed = await executeEvent(operation, contextFor(services, viewer), {
      ...config,
      revision: ANY_REVISION,
    });

    const result = formatResult(executed, log);
    const text = JSON.stringify(result);
    const fields = (Object.values(result.data ?? {})[0] ?? {}) as Record<string, unknown>;
    const revisions = Object.keys(fields).filter((name) => fields[name] === ANY_REVISION);
    for (const name of revisions) fields[name] = revision;
    const payload = Buffer.from(revisions.length > 0 ? JSON.stringify(result) : text);
    return { revision, digest: hash("sha256", text, "base64"), payload };
  }
}

/** One whose socket is full gets the latest answer once there is room, and none of those in between. */
function offer(group: Group, member: Member): void {
  const { latest } = group;
  const { subscriber, sent } = member;
  if (member.isWaiting || latest.revision <= sent.revision || latest.digest === sent.digest) return;
  if (!subscriber.outbox.isFull) {
    subscriber.send(latest.payload);
    member.sent = latest;
    return;
  }
  member.isWaiting = true;
  void subscriber.outbox.room().then(() => {
    member.isWaiting = false;
    if (group.members.has(member)) offer(group, member);
  });
}
