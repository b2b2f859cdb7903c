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
  providerHint: [
    "Use your organisation's account.",
    "Verwenden Sie das Konto Ihrer Organisation.",
    "Utilisez le compte de votre organisation.",
    "Usa l’account della tua organizzazione.",
  ],
  signInAt: ["Go to {address}", "Weiter zu {address}", "Aller sur {address}", "Vai a {address}"],
  pasteInstead: [
    "Paste a token instead",
    "Stattdessen ein Token einfügen",
    "Coller plutôt un jeton",
    "Incolla invece un token",
  ],
  useToken: ["Use this token", "Dieses Token verwenden", "Utiliser ce jeton", "Usa questo token"],
  signInOver: [
    "A sign-in lasts eight hours, and yours is over. Sign in again to go on where you were.",
    "Eine Anmeldung gilt acht Stunden, und Ihre ist abgelaufen. Melden Sie sich erneut an, um hier weiterzumachen.",
    "Une connexion dure huit heures, et la vôtre a expiré. Reconnectez-vous pour reprendre où vous en étiez.",
    "Un accesso dura otto ore, e il tuo è scaduto. Accedi di nuovo per riprendere da dove eri.",
  ],
  noRole: [
    "Your account has no role in Reins. Show this to whoever runs it:",
    "Ihr Konto hat in Reins keine Rolle. Zeigen Sie dies der Person, die Reins betreibt:",
    "Votre compte n’a aucun rôle dans Reins. Montrez ceci à la personne qui l’administre :",
    "Il tuo account non ha un ruolo in Reins. Mostra questo a chi lo gestisce:",
  ],
  signInUnavailable: [
    "Signing in isn't possible right now.",
    "Die Anmeldung ist zurzeit nicht möglich.",
    "La connexion est impossible pour le moment.",
    "Al momento non è possibile accedere.",
  ],
  signInFailed: [
    "You weren't signed in.",
    "Sie wurden nicht angemeldet.",
    "La connexion n’a pas abouti.",
    "L’accesso non è riuscito.",
  ],
  begunElsewhere: [
    "That sign-in is over, or didn't begin in this tab. Sign in again.",
    "Diese Anmeldung ist vorbei oder hat nicht in diesem Tab begonnen. Melden Sie sich erneut an.",
    "Cette connexion est terminée, ou n’a pas commencé dans cet onglet. Reconnectez-vous.",
    "Quell’accesso è concluso, o non è iniziato in questa scheda. Accedi di nuovo.",
  ],
  storageDenied: [
    "Signing in needs the browser's storage. Allow it for this site, or paste a token.",
    "Die Anmeldung braucht den Speicher des Browsers. Erlauben Sie ihn für diese Website, oder fügen Sie ein Token ein.",
    "La connexion nécessite le stockage du navigateur. Autorisez-le pour ce site, ou collez un jeton.",
    "L’accesso richiede la memoria del browser. Consentila per questo sito, oppure incolla un token.",
  ],
  notRevoked: [
    "This browser has forgotten your sign-in, but Reins couldn't revoke it. It ends by itself within eight hours.",
    "Dieser Browser hat Ihre Anmeldung vergessen, aber Reins konnte sie nicht widerrufen. Sie endet spätestens nach acht Stunden.",
    "Ce navigateur a oublié votre connexion, mais Reins n’a pas pu la révoquer. Elle expire d’elle-même sous huit heures.",
    "Questo browser ha dimenticato il tuo accesso, ma Reins non ha potuto revocarlo. Scade da solo entro otto ore.",
  ],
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
