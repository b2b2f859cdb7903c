import { foldForSearch } from "@reins/search";
import type { AgentOption } from "./options.ts";

export interface Filter {
  search: string;
  category: string;
  tag: string;
}

export const NO_FILTER: Filter = { search: "", category: "", tag: "" };

export interface Matches {
  /** A profile always comes with its agent. Agents that match by name come first. */
  agentOptions: AgentOption[];
  best?: AgentOption;
}

export function matching(all: AgentOption[], { search, category, tag }: Filter): Matches {
  const words = foldForSearch(search).split(/\s+/).filter(Boolean);
  const hasWords = (text: string): boolean => words.every((word) => text.includes(word));
  const hits = all.filter(
    (option) =>
      (!category || option.category === category) &&
      (!tag || option.tags.includes(tag)) &&
      hasWords(option.searchText),
  );
  if (words.length === 0) return { agentOptions: hits, best: hits[0] };

  const phrase = words.join(" ");
  const ranked = [
    ...hits.filter(({ name }) => foldForSearch(name) === phrase),
    ...hits.filter(({ name }) => foldForSearch(name).startsWith(phrase)),
    ...hits.filter(({ label }) => hasWords(foldForSearch(label))),
    ...hits,
  ];
  const found = new Set(hits);
  const byAgent = Map.groupBy(all, ({ key }) => key);
  const agentOptions = [...new Set(ranked.map(({ key }) => key))].flatMap(
    (key) => byAgent.get(key)?.filter((option) => !option.isProfile || found.has(option)) ?? [],
  );
  return { agentOptions, best: ranked[0] };
}
