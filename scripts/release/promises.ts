/** What users may rely on, and what they have to give in return, as one line for each fact. */
export interface Promises {
  offers: string[];
  /** By what they are demanded for, such as a command. */
  demands?: Record<string, string[]>;
}

/** An offer that is gone breaks a promise, and so does a new demand for something that was already there. */
export function brokenPromises(released: Promises, current: Promises): string[] {
  const offered = new Set(current.offers);
  const gone = released.offers.filter((offer) => !offered.has(offer)).map((offer) => `Gone: ${offer}`);
  const demanded = Object.entries(released.demands ?? {}).flatMap(([subject, before]) =>
    (current.demands?.[subject] ?? [])
      .filter((demand) => !before.includes(demand))
      .map((demand) => `Now required by ${subject}: ${demand}`),
  );
  return [...gone, ...demanded];
}

export function sortedSet(lines: Iterable<string>): string[] {
  return [...new Set(lines)].sort();
}

/**
 * The breaks that no upgrade step answers for. A step is an item under "Unreleased" and "To upgrade" in the
 * changelog, and says what it answers for in `<!-- breaks: text of the failure -->`.
 */
export function withoutUpgradeStep(breaks: string[], changelog: string): string[] {
  const unreleased = changelog.split(/^## /m).find((section) => section.startsWith("Unreleased")) ?? "";
  const steps = unreleased.split(/^### /m).find((section) => section.startsWith("To upgrade")) ?? "";
  const meant = [...steps.matchAll(/^- \S.*\S <!-- breaks: (.+?) -->$/gm)].map(([, text = ""]) => text);
  return breaks.filter((line) => !meant.some((text) => line.includes(text)));
}
