import type { MessageTable } from "../i18n/translate.ts";

export const messages = {
  "actor.SIGNED_IN": ["Signed in", "Angemeldet", "Connecté", "Con accesso"],
  "actor.PERSON": ["Person's token", "Token einer Person", "Jeton d’une personne", "Token di una persona"],
  "actor.TOKEN": ["Token", "Token", "Jeton", "Token"],
  "actor.ADMIN_TOKEN": [
    "Server's admin token",
    "Admin-Token des Servers",
    "Jeton admin du serveur",
    "Token admin del server",
  ],
  "actor.SERVER": ["Reins itself", "Reins selbst", "Reins lui-même", "Reins stesso"],
  actorNamed: ["{kind}: {name}", "{kind}: {name}", "{kind} : {name}", "{kind}: {name}"],
  actorId: ["ID {id}", "ID {id}", "ID {id}", "ID {id}"],
} satisfies MessageTable;
