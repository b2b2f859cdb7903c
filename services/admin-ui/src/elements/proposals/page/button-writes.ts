import type { View } from "../../../base/view.ts";
import { ReinsError } from "../../../client/request.ts";

/** Runs the writes of buttons that have no dialog, one at a time, and keeps why the last one failed. */
export class ButtonWrites {
  isBusy = false;
  failure?: ReinsError;

  constructor(private readonly view: View) {}

  async run(write: () => Promise<void>): Promise<void> {
    this.isBusy = true;
    this.failure = undefined;
    this.view.update();
    await write().catch((cause) => (this.failure = ReinsError.from(cause)));
    this.isBusy = false;
    this.view.update();
  }
}
