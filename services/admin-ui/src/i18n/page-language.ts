/** The nearest `lang` on or around an element. As in HTML, it is inherited through shadow roots. */
export function langAround(element: Element): string | undefined {
  for (const outer of withHosts(element)) {
    const lang = outer.closest("[lang]")?.getAttribute("lang");
    if (lang != null) return lang;
  }
  return undefined;
}

/** Tells `observer` of every change that may alter `langAround(element)`, for as long as the element isn't moved. */
export function observeLang(element: Element, observer: MutationObserver): void {
  for (const outer of withHosts(element))
    observer.observe(outer.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
}

/** An element, the host of the shadow root that it is in, and so on outwards. */
export function withHosts(element: Element): Element[] {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [element, ...withHosts(root.host)] : [element];
}
