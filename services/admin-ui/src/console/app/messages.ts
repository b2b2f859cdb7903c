import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  signInTitle: ["Sign in to Reins", "Bei Reins anmelden", "Connexion à Reins", "Accedi a Reins"],
  signInHint: [
    "Paste a token. When the server starts, it says where the admin token is kept.",
    "Fügen Sie ein Token ein. Der Server gibt beim Start aus, wo das Admin-Token liegt.",
    "Collez un jeton. Au démarrage, le serveur indique où se trouve celui d’administration.",
    "Incolla un token. All’avvio, il server indica dove si trova quello di amministrazione.",
  ],
  token: ["Token", "Token", "Jeton", "Token"],
  signIn: ["Sign in", "Anmelden", "Se connecter", "Accedi"],
} satisfies MessageTable;
