import type { HTMLAttributes, PublicProps } from "vue";
import type { EventName, Properties, Tag } from "./element-types.ts";

export * from "../index.ts";

type PascalCase<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name & string>;

type Listeners = {
  [Name in EventName as `on${PascalCase<Name>}`]?: (event: HTMLElementEventMap[Name]) => void;
};

/** Vue's template checker reads a tag's props from `$props`, which doesn't exist at run time. */
type Component<Element> = new () => Element & {
  $props: Omit<HTMLAttributes, keyof Properties<Element>> & Properties<Element> & Listeners & PublicProps;
};

type ReinsElements = { [Name in Tag]: Component<HTMLElementTagNameMap[Name]> };

declare module "vue" {
  // oxlint-disable-next-line typescript/no-empty-object-type -- It merges with Vue's.
  interface GlobalComponents extends ReinsElements {}
}
