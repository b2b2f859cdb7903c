import type { LitElement } from "lit";
import "../index.ts";

export type Tag = Extract<keyof HTMLElementTagNameMap, `reins-${string}`>;

export type EventName = Extract<keyof HTMLElementEventMap, `reins-${string}`>;

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** A function that an element always has is a method. One that a host may give it is a property. */
type Settable<Element, Key extends keyof Element> = Element[Key] extends (...args: never[]) => unknown
  ? never
  : Same<Pick<Element, Key>, Readonly<Pick<Element, Key>>> extends true
    ? never
    : Key;

/** What a template may set on an element, besides what it may set on any. */
export type Properties<Element> = {
  [Key in Exclude<keyof Element, keyof LitElement> as Settable<Element, Key>]?: Element[Key];
};
