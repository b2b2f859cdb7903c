import { emit } from "../../base/events.ts";
import type { View } from "../../base/view.ts";
import { ReinsError } from "../../client/request.ts";
import type { Send } from "../../client/resource.ts";
import type { Problem } from "../../editing/target.ts";
import type { ProfileAddress } from "../../profiles/profile-target.ts";

type Request = (send: Send) => Promise<{ result: { errors: Problem[]; revision: number | null } }>;

/** A write that a button makes, one at a time, and why the last one failed. */
export class ProfileWrite {
  isBusy = false;
  failure?: ReinsError;

  constructor(
    private readonly host: Element,
    private readonly view: View,
  ) {}

  /** Resolves to whether it was stored. `fields` are named in the `reins-saved` event. */
  async run({ key, ...owner }: ProfileAddress, fields: string[], request: Request): Promise<boolean> {
    const { host, view } = this;
    const subject = { kind: "profile" as const, ...owner, profile: key };
    if (this.isBusy || !view.store) return false;
    this.isBusy = true;
    this.failure = undefined;
    view.update();
    try {
      const { errors, revision } = (await request(view.store.write)).result;
      if (errors[0]) throw new ReinsError(errors[0].code, errors.map(({ message }) => message).join(" "));
      emit(host, "reins-saved", { ...subject, fields, revision: revision ?? 0 });
    } catch (error) {
      const { code, message } = (this.failure = ReinsError.from(error));
      emit(host, "reins-error", { ...subject, code, message });
    }
    this.isBusy = false;
    view.update();
    return !this.failure;
  }
}
