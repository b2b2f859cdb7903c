// The host's own data, which a real host keeps in its database.

/** The example's alone, since syncing deletes every list and task that isn't on this board. */
export const PROJECT = "example-board";

export interface List {
  key: string;
  name: string;
}

export interface Card {
  key: string;
  list: string;
  title: string;
}

export const LISTS: List[] = [
  { key: "research", name: "Research" },
  { key: "build", name: "Build" },
  { key: "review", name: "Review" },
];

export const FIRST_CARDS: Card[] = [
  { key: "carriers", list: "research", title: "Compare parcel carriers" },
  { key: "abandoned-carts", list: "research", title: "Why are carts abandoned?" },
  { key: "gift-cards", list: "build", title: "Pay with a gift card" },
  { key: "search-typos", list: "build", title: "Forgive typos in search" },
  { key: "invoices", list: "build", title: "Send invoices as PDF" },
  { key: "returns", list: "review", title: "The new returns form" },
];
