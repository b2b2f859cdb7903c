/** The fields of a mutation's input, without those that name its target. */
export type Fields = Record<string, unknown>;

export interface DemoTask {
  key: string;
  title: string;
  override?: Fields;
}

export interface DemoList {
  key: string;
  name: string;
  settings?: Fields;
  override: Fields & { agent: { blueprint: string; profile?: string } };
  tasks: DemoTask[];
}

export interface DemoProject {
  key: string;
  name: string;
  override: Fields;
  profiles: Fields[];
  lists: DemoList[];
}

export const globalOverride: Fields = {
  model: "sonnet",
  instructions: "Be brief. Say so when you are unsure.",
};

/** The support assistant and the release notes include both. */
export const snippets: Fields[] = [
  {
    key: "privacy",
    text: "Never write a customer's address or card number. Name people by their first name only.",
  },
  { key: "tone-of-voice", text: "Write plainly, in short sentences.", overridable: true },
];

export const globalProfiles: Fields[] = [
  { blueprint: "support", values: { set: { articles: 6 } } },
  {
    blueprint: "reviewer",
    key: "quick",
    name: "Quick review",
    model: "haiku",
    instructions: "Report only bugs.",
  },
];

const shop: DemoProject = {
  key: "shop",
  name: "Web shop",
  override: { instructions: "Prices are whole cents, never floats.", keepInherited: true },
  profiles: [{ blueprint: "worker", instructions: "Use pnpm. Run the tests before you finish." }],
  lists: [
    {
      key: "checkout",
      name: "Checkout",
      settings: { workingDir: "/srv/shop/checkout", defaultCommitType: "feat" },
      override: {
        agent: { blueprint: "worker" },
        model: "sonnet",
        instructions: "Never touch migrations.",
      },
      tasks: [
        { key: "SHOP-128", title: "Keep the cart when a payment fails" },
        { key: "SHOP-131", title: "Offer delivery to a parcel locker" },
        {
          key: "SHOP-137",
          title: "Plan the move to one-page checkout",
          override: { agent: { blueprint: "planner" } },
        },
        {
          key: "SHOP-142",
          title: "Fix the typo in the receipt email",
          override: {
            model: "haiku",
            instructions: "Change the wording only, in every language.",
            keepInherited: true,
          },
        },
        { key: "SHOP-150", title: "Round VAT once for each order" },
      ],
    },
    {
      key: "bugs",
      name: "Bug fixes",
      settings: { workingDir: "/srv/shop", defaultCommitType: "fix" },
      override: { agent: { blueprint: "worker" }, instructions: "Write the failing test first." },
      tasks: [
        { key: "SHOP-144", title: "Search ignores accents" },
        { key: "SHOP-147", title: "Stock goes negative on a double click", override: { model: "opus" } },
        { key: "SHOP-149", title: "Product images load twice" },
      ],
    },
    {
      key: "reviews",
      name: "Pull requests",
      override: { agent: { blueprint: "reviewer" } },
      tasks: [
        { key: "PR-812", title: "Cache the category tree" },
        {
          key: "PR-815",
          title: "Update the linter",
          override: { agent: { blueprint: "reviewer", profile: "quick" } },
        },
      ],
    },
  ],
};

const mobile: DemoProject = {
  key: "mobile",
  name: "Mobile app",
  override: { agent: { blueprint: "worker" }, model: "sonnet-3.7" },
  profiles: [{ blueprint: "researcher", values: { set: { researchIntervalMs: 1_800_000 } } }],
  lists: [
    {
      key: "offline",
      name: "Offline mode",
      override: { agent: { blueprint: "worker" }, instructions: "Assume the network can drop at any line." },
      tasks: [
        {
          key: "APP-61",
          title: "Compare ways to sync the cart",
          override: { agent: { blueprint: "researcher" } },
        },
        { key: "APP-64", title: "Queue orders until the phone is online" },
        { key: "APP-66", title: "Show when prices were last updated" },
      ],
    },
    {
      key: "releases",
      name: "Releases",
      settings: { defaultCommitType: "docs" },
      override: { agent: { blueprint: "release-notes" } },
      tasks: [{ key: "APP-70", title: "Write the notes for 4.2" }],
    },
  ],
};

const helpDesk: DemoProject = {
  key: "help-desk",
  name: "Help desk",
  override: {
    agent: { blueprint: "support" },
    instructions: "Answer in the language of the ticket.",
    allowedModels: ["haiku", "sonnet"],
  },
  profiles: [
    { blueprint: "support", name: "First line", model: "haiku", values: { set: { tone: "friendly" } } },
    {
      blueprint: "support",
      key: "billing",
      name: "Billing",
      description: "Reads more, and hands disputes over.",
      icon: "receipt",
      instructions: "Never promise a refund.",
      parameters: { set: { temperature: 0 } },
      values: { set: { tone: "formal", articles: 12, escalation: { topics: ["legal", "chargeback"] } } },
    },
  ],
  lists: [
    {
      key: "inbox",
      name: "Inbox",
      override: { agent: { blueprint: "support" } },
      tasks: [
        { key: "T-2041", title: "Where is my parcel?" },
        { key: "T-2043", title: "I can't reset my password" },
        { key: "T-2046", title: "Can I change the delivery address?" },
      ],
    },
    {
      key: "billing",
      name: "Billing",
      override: { agent: { blueprint: "support", profile: "billing" } },
      tasks: [
        { key: "T-2038", title: "I was charged twice" },
        { key: "T-2044", title: "The invoice shows the wrong VAT number" },
      ],
    },
  ],
};

export const projects = [shop, mobile, helpDesk];

export const allTasks = projects.flatMap(({ key: project, lists }) =>
  lists.flatMap(({ tasks }) => tasks.map(({ key: task, title }) => ({ project, task, title }))),
);
