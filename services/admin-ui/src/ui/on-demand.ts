import { nothing } from "lit";
import { Download } from "../base/download.ts";
import { addExtra } from "../base/extras.ts";
import type { View } from "../base/view.ts";
import { downloadFailed } from "./download-failed.ts";
import { loaded } from "./loaded.ts";

/** `whileLoading` is given what says that the module is loading, or that it didn't. */
type Use<Module> = <Result = unknown>(
  view: View,
  render: (module: Module) => Result,
  whileLoading?: (placeholder: unknown) => Result,
) => Result;

/** As `whileLoading`, for an extra that takes no room until it is there. The element shows its failure. */
export const showNothing = (): unknown => nothing;

/** Renders with a module that is downloaded when it is first needed. Unlike `until`, it stays within one render. */
export function onDemand<Module>(load: () => Promise<Module>): Use<Module> {
  const download = new Download(load);
  return (view, render, whileLoading = (placeholder) => placeholder as never) => {
    const module = download.need(view.update);
    if (module) return render(module);
    if (whileLoading === showNothing) addExtra(view.host, download);
    return whileLoading(download.failure ? downloadFailed(view.t) : loaded(view, {}, String));
  };
}
