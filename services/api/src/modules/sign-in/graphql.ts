import { builder } from "../../graphql/builder.ts";
import { mutation, Payload } from "../../graphql/mutation.ts";
import type { Written } from "../../graphql/outcome.ts";
import { signOut } from "./service.ts";

const SignOutPayload = builder.objectRef<Written<{ revoked: number }>>("SignOutPayload").implement({
  description: "The result of signing out.",
  interfaces: [Payload],
  fields: (t) => ({
    revoked: t.int({
      description: "How many tokens were revoked. 0 for a caller who didn't sign in.",
      resolve: (payload) => payload.revoked ?? 0,
    }),
  }),
});

mutation("signOut", {
  description:
    "Revokes the caller's token if it comes from a sign-in. It leaves any other, which may be shared.",
  input: (t) => ({
    everywhere: t.boolean({ description: "Also revokes this person's other sign-ins, on any machine." }),
  }),
  with: [],
  payload: SignOutPayload,
  needs: "read",
  run: (context, { everywhere }) => signOut(context, everywhere ?? false),
});
