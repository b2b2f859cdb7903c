import type { Viewer } from "../core/access.ts";
import { actorKindOf } from "../core/actor.ts";
import { builder } from "./builder.ts";

export const ActorKind = builder.enumType("ActorKind", {
  description: "The kinds of bearer. Unlike a name, nobody can choose theirs.",
  values: {
    SIGNED_IN: { description: "A person who signed in through OpenID Connect." },
    PERSON: { description: "The holder of a token with `person`, on the word of its maker." },
    TOKEN: { description: "Any other stored token." },
    ADMIN_TOKEN: { description: "The server's own admin token." },
    SERVER: { description: "One of the server's own jobs, such as `catalog` or `leases`." },
  } as const,
});

export const ActorRef = builder.objectRef<Pick<Viewer, "actorId" | "name">>("Actor").implement({
  description: "Who acts. Two tokens of one person have one `id`.",
  fields: (t) => ({
    id: t.exposeID("actorId", {
      nullable: true,
      description:
        "Stands for whoever signed in, or a token's `person`, else for the token itself. Compare it, and read nothing into it.",
    }),
    name: t.exposeString("name", { description: "What to call them. Anyone may have any name." }),
    kind: t.field({
      type: ActorKind,
      nullable: true,
      description: "What kind of bearer they are. Null without an `id`.",
      resolve: ({ actorId }) => actorKindOf(actorId),
    }),
  }),
});
