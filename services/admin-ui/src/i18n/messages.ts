import type { MessageTable } from "./translate.ts";

export const messages = {
  // Loading and connecting
  loading: ["Loading…", "Wird geladen…", "Chargement…", "Caricamento…"],
  retry: ["Try again", "Erneut versuchen", "Réessayer", "Riprova"],
  scriptFailed: [
    "This part of the page couldn't be loaded. Reload the page to try again.",
    "Dieser Teil der Seite konnte nicht geladen werden. Laden Sie die Seite neu.",
    "Cette partie de la page n’a pas pu être chargée. Rechargez la page pour réessayer.",
    "Impossibile caricare questa parte della pagina. Ricarica la pagina per riprovare.",
  ],
  noToken: [
    "No token was given. Set token on this element or on a reins-provider around it.",
    "Es fehlt ein Token. Setzen Sie token an diesem Element oder an einem umgebenden reins-provider.",
    "Aucun jeton n’a été fourni. Définissez token sur cet élément ou sur un reins-provider qui l’entoure.",
    "Manca il token. Imposta token su questo elemento o su un reins-provider che lo contiene.",
  ],
  tokenRefused: [
    "Reins didn't accept the token. It may be mistyped or no longer valid.",
    "Reins hat das Token abgelehnt. Es ist falsch oder nicht mehr gültig.",
    "Reins a refusé le jeton. Il est erroné ou n’est plus valide.",
    "Reins ha rifiutato il token. È errato o non è più valido.",
  ],
  accessEnded: [
    "Your access to these settings has ended.",
    "Ihr Zugriff auf diese Einstellungen ist beendet.",
    "Votre accès à ces réglages a pris fin.",
    "Il tuo accesso a queste impostazioni è terminato.",
  ],
  unreachable: [
    "Can't reach Reins at {endpoint}. Trying again…",
    "Reins ist unter {endpoint} nicht erreichbar. Neuer Versuch…",
    "Reins est injoignable à {endpoint}. Nouvelle tentative…",
    "Reins non è raggiungibile su {endpoint}. Nuovo tentativo…",
  ],
  connectionLost: [
    "Connection lost. Reconnecting…",
    "Verbindung unterbrochen. Neuer Versuch…",
    "Connexion perdue. Reconnexion…",
    "Connessione persa. Riconnessione…",
  ],
  missingAttribute: [
    "Set the {name} attribute to show these settings.",
    "Setzen Sie das Attribut {name}, um diese Einstellungen anzuzeigen.",
    "Définissez l’attribut {name} pour afficher ces réglages.",
    "Imposta l’attributo {name} per mostrare queste impostazioni.",
  ],
  unknownProject: [
    "There is no project “{key}”.",
    "Es gibt kein Projekt „{key}“.",
    "Le projet « {key} » n’existe pas.",
    "Il progetto «{key}» non esiste.",
  ],
  unknownList: [
    "There is no list “{key}” in this project.",
    "In diesem Projekt gibt es keine Liste „{key}“.",
    "La liste « {key} » n’existe pas dans ce projet.",
    "La lista «{key}» non esiste in questo progetto.",
  ],

  // Saving
  saving: ["Saving…", "Wird gespeichert…", "Enregistrement…", "Salvataggio…"],
  saved: ["Saved", "Gespeichert", "Enregistré", "Salvato"],
  notSaved: ["Not saved", "Nicht gespeichert", "Non enregistré", "Non salvato"],
  saveRefused: [
    "Your changes stay here until you have access again.",
    "Ihre Änderungen bleiben hier, bis Sie wieder Zugriff haben.",
    "Vos modifications restent ici jusqu’au retour de votre accès.",
    "Le modifiche restano qui finché non avrai di nuovo accesso.",
  ],
  saveUnreachable: [
    "Reins can't be reached. Your changes are kept here.",
    "Reins ist nicht erreichbar. Ihre Änderungen bleiben hier erhalten.",
    "Reins est injoignable. Vos modifications sont conservées ici.",
    "Reins non è raggiungibile. Le tue modifiche restano qui.",
  ],
  discard: ["Discard changes", "Änderungen verwerfen", "Annuler les modifications", "Scarta le modifiche"],
  conflict: [
    "Someone else changed this while you were editing. Their version:",
    "Jemand hat dies geändert, während Sie es bearbeitet haben. Die andere Version:",
    "Quelqu’un a modifié ce champ pendant votre saisie. Sa version :",
    "Qualcuno ha cambiato questo campo mentre lo modificavi. La sua versione:",
  ],
  keepMine: ["Keep mine", "Meine behalten", "Garder la mienne", "Tieni la mia"],
  useTheirs: ["Use theirs", "Andere übernehmen", "Prendre la sienne", "Usa la sua"],

  // Fields
  agent: ["Agent", "Agent", "Agent", "Agente"],
  agentHint: [
    "Who does the work.",
    "Wer die Arbeit erledigt.",
    "Qui fait le travail.",
    "Chi svolge il lavoro.",
  ],
  model: ["Model", "Modell", "Modèle", "Modello"],
  modelFallbackHint: [
    "For agents that have no model of their own.",
    "Für Agenten ohne eigenes Modell.",
    "Pour les agents sans modèle propre.",
    "Per gli agenti senza un proprio modello.",
  ],
  modelOverrideHint: [
    "Overrides the agent's own.",
    "Gilt statt des Modells des Agenten.",
    "Remplace celui de l’agent.",
    "Sostituisce quello dell’agente.",
  ],
  inherit: ["(inherit: {value})", "(erben: {value})", "(hériter : {value})", "(eredita: {value})"],
  notSet: ["(not set)", "(nicht festgelegt)", "(non défini)", "(non impostato)"],
  unavailable: [
    "{name} (not on offer)",
    "{name} (nicht im Angebot)",
    "{name} (non proposé)",
    "{name} (non disponibile)",
  ],
  switchedOff: ["{name} (off)", "{name} (aus)", "{name} (désactivé)", "{name} (disattivato)"],
  instructions: ["Instructions", "Anweisungen", "Instructions", "Istruzioni"],
  instructionsHint: [
    "Added to the end of the agent's prompt.",
    "Werden an den Prompt des Agenten angehängt.",
    "Ajoutées à la fin du prompt de l’agent.",
    "Aggiunte alla fine del prompt dell’agente.",
  ],
  instructionsExample: [
    "For example: Run the tests before you finish.",
    "Zum Beispiel: Führe zum Schluss die Tests aus.",
    "Par exemple : Lance les tests avant de terminer.",
    "Ad esempio: Esegui i test prima di finire.",
  ],
  inheritedInstructions: [
    "Inherited instructions",
    "Geerbte Anweisungen",
    "Instructions héritées",
    "Istruzioni ereditate",
  ],
  addedToLocked: [
    "Yours are added after the inherited ones.",
    "Ihre werden an die geerbten angehängt.",
    "Les vôtres s’ajoutent après celles héritées.",
    "Le tue si aggiungono dopo quelle ereditate.",
  ],
  textHidden: [
    "(This text is hidden from you.)",
    "(Dieser Text ist für Sie verborgen.)",
    "(Ce texte vous est masqué.)",
    "(Questo testo ti è nascosto.)",
  ],
  addToInherited: ["Add to them", "Ergänzen", "Les compléter", "Integrale"],
  replaceInherited: ["Replace them", "Ersetzen", "Les remplacer", "Sostituiscile"],

  // Agents
  agents: ["Agents", "Agenten", "Agents", "Agenti"],
  searchAgents: ["Search agents", "Agenten suchen", "Rechercher des agents", "Cerca agenti"],
  noAgents: [
    "There are no agents yet.",
    "Es gibt noch keine Agenten.",
    "Il n’y a pas encore d’agents.",
    "Non ci sono ancora agenti.",
  ],
  noMatches: [
    "Nothing matches “{search}”.",
    "Keine Treffer für „{search}“.",
    "Aucun résultat pour « {search} ».",
    "Nessun risultato per «{search}».",
  ],
  noPrompt: [
    "This agent has no prompt of its own.",
    "Dieser Agent hat keinen eigenen Prompt.",
    "Cet agent n’a pas de prompt propre.",
    "Questo agente non ha un proprio prompt.",
  ],
  range: [
    "{from}–{to} of {total}",
    "{from}–{to} von {total}",
    "{from}–{to} sur {total}",
    "{from}–{to} di {total}",
  ],
  previous: ["Previous", "Zurück", "Précédent", "Precedente"],
  next: ["Next", "Weiter", "Suivant", "Successivo"],
} satisfies MessageTable;
