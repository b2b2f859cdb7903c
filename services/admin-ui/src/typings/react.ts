import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { EventName, Properties, Tag } from "./element-types.ts";

export * from "../index.ts";

/** React listens for whatever follows `on`, as it is written. */
type Listeners = { [Name in EventName as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => void };

type Props<Element> = Omit<DetailedHTMLProps<HTMLAttributes<Element>, Element>, keyof Properties<Element>> &
  Properties<Element> &
  Listeners;

type ReinsElements = { [Name in Tag]: Props<HTMLElementTagNameMap[Name]> };

declare module "react" {
  // oxlint-disable-next-line typescript/no-namespace -- It is React's.
  namespace JSX {
    // oxlint-disable-next-line typescript/no-empty-object-type -- It merges with React's.
    interface IntrinsicElements extends ReinsElements {}
  }
}
