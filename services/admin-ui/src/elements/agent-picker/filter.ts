import { searchable, type Offer } from "./offers.ts";

export interface Filter {
  search: string;
  category: string;
  tag: string;
}

export const NO_FILTER: Filter = { search: "", category: "", tag: "" };

export interface Matches {
  /** A profile always comes with its agent. Agents that match by name come first. */
  offers: Offer[];
  best?: Offer;
}

export function matching(all: Offer[], { search, category, tag }: Filter): Matches {
  const words = searchable(search).split(/\s+/).filter(Boolean);
  const hasWords = (text: string): boolean => words.every((word) => text.includes(word));
  const hits = all.filter(
    (offer) =>
      (!category || offer.category === category) &&
      (!tag || offer.tags.includes(tag)) &&
      hasWords(offer.searchText),
  );
  if (words.length === 0) return { offers: hits, best: hits[0] };

  const phrase = words.join(" ");
  const ranked = [
    ...hits.filter(({ name }) => searchable(name) === phrase),
    ...hits.filter(({ name }) => searchable(name).startsWith(phrase)),
    ...hits.filter(({ label }) => hasWords(searchable(label))),
    ...hits,
  ];
  const found = new Set(hits);
  const byAgent = Map.groupBy(all, ({ key }) => key);
  const offers = [...new Set(ranked.map(({ key }) => key))].flatMap(
    (key) => byAgent.get(key)?.filter((offer) => !offer.isProfile || found.has(offer)) ?? [],
  );
  return { offers, best: ranked[0] };
}
