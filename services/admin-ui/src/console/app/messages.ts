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
  draftsKept: [
    "Unsaved changes are kept until this tab closes. They are back when the same person signs in.",
    "Ungespeicherte Änderungen bleiben, bis dieser Tab geschlossen wird. Sie sind wieder da, wenn sich dieselbe Person anmeldet.",
    "Les modifications non enregistrées sont gardées jusqu’à la fermeture de cet onglet. Elles reviennent quand la même personne se connecte.",
    "Le modifiche non salvate restano fino alla chiusura di questa scheda. Tornano quando accede la stessa persona.",
  ],
  tokenMissing: ["Paste a token.", "Fügen Sie ein Token ein.", "Collez un jeton.", "Incolla un token."],
  linkRefused: [
    "Reins refused the token in that link. You are still signed in as before.",
    "Reins hat das Token in diesem Link abgelehnt. Sie bleiben wie bisher angemeldet.",
    "Reins a refusé le jeton de ce lien. Votre session reste ouverte.",
    "Reins ha rifiutato il token di quel link. La tua sessione resta aperta.",
  ],
  linkUnchecked: [
    "Reins couldn't check the token in that link, so you are still signed in as before. Open the link again.",
    "Reins konnte das Token in diesem Link nicht prüfen. Sie bleiben wie bisher angemeldet. Öffnen Sie den Link erneut.",
    "Reins n’a pas pu vérifier le jeton de ce lien, et votre session reste ouverte. Rouvrez le lien.",
    "Reins non ha potuto verificare il token di quel link, quindi la tua sessione resta aperta. Riapri il link.",
  ],
} satisfies MessageTable;
