import type { Locator, Page } from "playwright-core";

/** One row of the table of layers, as "layer: value (verdict)" for each layer that sets it. */
export function cascadeRow(area: Page | Locator, field: string): Promise<string[]> {
  return area
    .getByRole("rowheader", { name: field, exact: true })
    .locator("..")
    .getByRole("cell")
    .filter({ hasText: /\S/ })
    .evaluateAll((cells) =>
      cells.map((cell) => {
        const [layer, ...values] = [...cell.querySelectorAll(":scope > :not(.set-in)")].map((part) =>
          part.textContent.replace(/\s+/g, " ").trim(),
        );
        return `${layer?.replace(/^\d/, "")}: ${values.join(", ")}`;
      }),
    );
}
