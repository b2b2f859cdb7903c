import { nothing } from "lit";
import type { View } from "../base/view.ts";
import { loaded } from "./loaded.ts";
import { notice } from "./notice.ts";

/** `whileLoading` is given what says that the module is loading, or that it didn't. */
type Use<Module> = <Result = unknown>(
  view: View,
  render: (module: Module) => Result,
  whileLoading?: (placeholder: unknown) => Result,
) => Result;

/** As `whileLoading`, for an extra that takes no room until it is there. */
export const showNothing = (): unknown => nothing;

/** Renders with a module that is downloaded when it is first needed. Unlike `until`, it stays within one render. */
export function onDemand<Module>(load: () => Promise<Module>): Use<Module> {
  let module: Module | null | undefined;
  let loading: Promise<unknown> | undefined;
  return (view, render, whileLoading = (placeholder) => placeholder as never) => {
    if (module) return render(module);
    if (module === null) return whileLoading(notice("error", view.t("scriptFailed")));
    loading ??= load().then(
      (found) => (module = found),
      () => (module = null),
    );
    void loading.then(view.update);
    return whileLoading(loaded(view, {}, String));
  };
}
