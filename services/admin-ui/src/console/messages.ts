import { translator, type MessageTable, type Translate } from "../i18n/translate.ts";

export type ConsoleText = Translate<typeof messages>;

export function consoleText(language: string): ConsoleText {
  return translator(messages, () => language);
}

// Apart from the elements' table, so that a host page doesn't download it.
const messages = {
  signInTitle: ["Sign in to Reins", "Bei Reins anmelden", "Connexion à Reins", "Accedi a Reins"],
  signInHint: [
    "Paste the admin token. When the server starts, it says where the token is kept.",
    "Fügen Sie das Admin-Token ein. Der Server gibt beim Start aus, wo es liegt.",
    "Collez le jeton d’administration. Au démarrage, le serveur indique où il se trouve.",
    "Incolla il token di amministrazione. All’avvio, il server indica dove si trova.",
  ],
  token: ["Token", "Token", "Jeton", "Token"],
  signIn: ["Sign in", "Anmelden", "Se connecter", "Accedi"],
  signOut: ["Sign out", "Abmelden", "Se déconnecter", "Esci"],
  navigation: ["Main", "Hauptmenü", "Menu principal", "Menu principale"],
  menu: ["Menu", "Menü", "Menu", "Menu"],
  breadcrumb: ["Breadcrumb", "Pfad", "Fil d’Ariane", "Percorso"],
  unknownPage: [
    "There is no such page",
    "Diese Seite gibt es nicht",
    "Cette page n’existe pas",
    "Questa pagina non esiste",
  ],

  projects: ["Projects", "Projekte", "Projets", "Progetti"],
  allProjects: ["All projects", "Alle Projekte", "Tous les projets", "Tutti i progetti"],
  projectsHint: [
    "A project holds lists, and a list holds tasks.",
    "Ein Projekt enthält Listen, eine Liste enthält Aufgaben.",
    "Un projet contient des listes, et une liste contient des tâches.",
    "Un progetto contiene liste, e una lista contiene attività.",
  ],
  searchProjects: ["Search projects", "Projekte suchen", "Rechercher des projets", "Cerca progetti"],
  welcome: [
    "Welcome to Reins",
    "Willkommen bei Reins",
    "Bienvenue dans Reins",
    "Ti diamo il benvenuto in Reins",
  ],
  welcomeHint: [
    "Decide which model and prompt each agent runs with, and see why.",
    "Legen Sie fest, mit welchem Modell und Prompt jeder Agent läuft, und sehen Sie, warum.",
    "Décidez du modèle et du prompt de chaque agent, et voyez pourquoi.",
    "Decidi con quale modello e prompt lavora ogni agente, e scopri perché.",
  ],
  stepProject: ["Add a project", "Projekt anlegen", "Ajoutez un projet", "Aggiungi un progetto"],
  stepProjectHint: [
    "One for each application or repository that runs agents.",
    "Eines je Anwendung oder Repository, in dem Agenten laufen.",
    "Un par application ou dépôt qui utilise des agents.",
    "Uno per ogni applicazione o repository che usa agenti.",
  ],
  stepList: [
    "Add a list and a task",
    "Liste und Aufgabe anlegen",
    "Ajoutez une liste et une tâche",
    "Aggiungi una lista e un’attività",
  ],
  stepListHint: [
    "A task inherits from its list, and a list from its project.",
    "Eine Aufgabe erbt von ihrer Liste, eine Liste von ihrem Projekt.",
    "Une tâche hérite de sa liste, et une liste de son projet.",
    "Un’attività eredita dalla sua lista, e una lista dal suo progetto.",
  ],
  stepModel: [
    "Set a model on the list",
    "Modell der Liste wählen",
    "Choisissez le modèle de la liste",
    "Scegli il modello della lista",
  ],
  stepModelHint: [
    "The task's effective config follows at once.",
    "Die wirksame Konfiguration der Aufgabe folgt sofort.",
    "La configuration effective de la tâche suit aussitôt.",
    "La configurazione effettiva dell’attività si aggiorna subito.",
  ],

  lists: ["Lists", "Listen", "Listes", "Liste"],
  listsHint: [
    "A list gives its tasks an agent, a model and instructions.",
    "Eine Liste gibt ihren Aufgaben Agent, Modell und Anweisungen vor.",
    "Une liste donne à ses tâches un agent, un modèle et des instructions.",
    "Una lista dà alle sue attività un agente, un modello e istruzioni.",
  ],
  noLists: [
    "No lists yet. Add the first one below.",
    "Noch keine Listen. Legen Sie unten die erste an.",
    "Aucune liste. Ajoutez la première ci-dessous.",
    "Nessuna lista. Aggiungi la prima qui sotto.",
  ],
  tasks: ["Tasks", "Aufgaben", "Tâches", "Attività"],
  tasksHint: [
    "Each with the agent and model that it would run with now.",
    "Jeweils mit dem Agenten und Modell, mit dem sie jetzt liefe.",
    "Chacune avec l’agent et le modèle qu’elle utiliserait maintenant.",
    "Ognuna con l’agente e il modello che userebbe ora.",
  ],
  noTasks: [
    "No tasks yet. Add the first one below.",
    "Noch keine Aufgaben. Legen Sie unten die erste an.",
    "Aucune tâche. Ajoutez la première ci-dessous.",
    "Nessuna attività. Aggiungi la prima qui sotto.",
  ],
  defaults: ["Defaults", "Vorgaben", "Réglages", "Impostazioni"],

  projectName: ["Project name", "Projektname", "Nom du projet", "Nome del progetto"],
  listName: ["List name", "Listenname", "Nom de la liste", "Nome della lista"],
  taskName: ["Task title", "Aufgabentitel", "Titre de la tâche", "Titolo dell’attività"],
  key: ["Key (optional)", "Schlüssel (optional)", "Clé (facultative)", "Chiave (facoltativa)"],
  keyHint: [
    "What your application calls it. Made from the name unless you give one.",
    "So heißt es in Ihrer Anwendung. Ohne Angabe wird er aus dem Namen gebildet.",
    "Son identifiant dans votre application. Par défaut, il est tiré du nom.",
    "Il suo identificativo nella tua applicazione. Se manca, è ricavato dal nome.",
  ],
  projectAdd: ["Add project", "Projekt anlegen", "Ajouter le projet", "Aggiungi progetto"],
  listAdd: ["Add list", "Liste anlegen", "Ajouter la liste", "Aggiungi lista"],
  taskAdd: ["Add task", "Aufgabe anlegen", "Ajouter la tâche", "Aggiungi attività"],
  keyTaken: [
    "The key “{key}” is taken. Choose another.",
    "Der Schlüssel „{key}“ ist vergeben. Wählen Sie einen anderen.",
    "La clé « {key} » est déjà prise. Choisissez-en une autre.",
    "La chiave «{key}» è già in uso. Scegline un’altra.",
  ],

  problems: ["Catalog problems", "Katalogprobleme", "Problèmes du catalogue", "Problemi del catalogo"],
  problemsHint: [
    "Fix the file and save it. Reins reloads it by itself.",
    "Korrigieren und speichern Sie die Datei. Reins lädt sie von selbst neu.",
    "Corrigez le fichier et enregistrez-le. Reins le recharge tout seul.",
    "Correggi il file e salvalo. Reins lo ricarica da solo.",
  ],
  noProblems: [
    "Every agent file loads without a problem.",
    "Alle Agentendateien werden problemlos geladen.",
    "Tous les fichiers d’agents se chargent sans problème.",
    "Tutti i file degli agenti si caricano senza problemi.",
  ],
  error: ["Error", "Fehler", "Erreur", "Errore"],
  warning: ["Warning", "Warnung", "Avertissement", "Avviso"],

  effectiveConfig: [
    "Effective config",
    "Wirksame Konfiguration",
    "Configuration effective",
    "Configurazione effettiva",
  ],
  effectiveConfigHint: [
    "What an agent runs with here, and why.",
    "Womit ein Agent hier läuft, und warum.",
    "Ce qu’un agent utilise ici, et pourquoi.",
    "Cosa usa un agente qui, e perché.",
  ],
  live: ["Live", "Live", "En direct", "Dal vivo"],
  noAgent: ["No agent chosen", "Kein Agent gewählt", "Aucun agent choisi", "Nessun agente scelto"],
  noModel: ["No model set", "Kein Modell festgelegt", "Aucun modèle défini", "Nessun modello impostato"],
  noPrompt: [
    "No prompt yet. Choose an agent, or write instructions.",
    "Noch kein Prompt. Wählen Sie einen Agenten oder schreiben Sie Anweisungen.",
    "Pas encore de prompt. Choisissez un agent ou rédigez des instructions.",
    "Nessun prompt. Scegli un agente o scrivi delle istruzioni.",
  ],
  agentOff: [
    "This agent is switched off in this project.",
    "Dieser Agent ist in diesem Projekt ausgeschaltet.",
    "Cet agent est désactivé dans ce projet.",
    "Questo agente è disattivato in questo progetto.",
  ],
  setBy: ["Set by: {layer}", "Festgelegt durch: {layer}", "Défini par : {layer}", "Impostato da: {layer}"],
  modelByLayer: ["Model by layer", "Modell je Ebene", "Modèle par niveau", "Modello per livello"],
  used: ["Used", "Gilt", "Utilisé", "In uso"],
  overridden: ["Overridden", "Überschrieben", "Remplacé", "Sostituito"],
  prompt: ["Prompt", "Prompt", "Prompt", "Prompt"],
  showAll: ["Show all", "Alles anzeigen", "Tout afficher", "Mostra tutto"],
  showLess: ["Show less", "Weniger anzeigen", "Afficher moins", "Mostra meno"],
  query: [
    "Ask for it from your code",
    "Im eigenen Code abfragen",
    "L’obtenir depuis votre code",
    "Richiedila dal tuo codice",
  ],
  queryHint: [
    "Send this to {endpoint} with your bearer token. As a subscription, it follows every change.",
    "Senden Sie dies mit Ihrem Bearer-Token an {endpoint}. Als subscription folgt es jeder Änderung.",
    "Envoyez ceci à {endpoint} avec votre jeton. En subscription, la requête suit chaque changement.",
    "Invia questo a {endpoint} con il tuo token. Come subscription, segue ogni modifica.",
  ],
  copy: ["Copy query", "Abfrage kopieren", "Copier la requête", "Copia la query"],
  copied: ["Copied", "Kopiert", "Copiée", "Copiata"],

  GLOBAL: ["Global", "Global", "Global", "Globale"],
  PROJECT: ["Project", "Projekt", "Projet", "Progetto"],
  BLUEPRINT: ["Agent", "Agent", "Agent", "Agente"],
  GLOBAL_PROFILE: ["Global profile", "Globales Profil", "Profil global", "Profilo globale"],
  PROJECT_PROFILE: ["Project profile", "Projektprofil", "Profil du projet", "Profilo del progetto"],
  LIST: ["List", "Liste", "Liste", "Lista"],
  TASK: ["Task", "Aufgabe", "Tâche", "Attività"],
} satisfies MessageTable;
