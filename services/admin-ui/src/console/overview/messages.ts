import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  firstRunHint: [
    "No runs yet. Once your agents run, this page shows what fails, what it costs and which change came before.",
    "Noch keine Läufe. Sobald Ihre Agenten laufen, zeigt diese Seite, was fehlschlägt, was es kostet und welche Änderung vorausging.",
    "Aucune exécution pour l’instant. Dès que vos agents tournent, cette page montre les échecs, les coûts et la modification qui les a précédés.",
    "Ancora nessuna esecuzione. Quando gli agenti lavorano, questa pagina mostra che cosa fallisce, quanto costa e quale modifica è venuta prima.",
  ],
  firstRunSetUp: ["Set up a project", "Projekt einrichten", "Configurez un projet", "Configura un progetto"],
  firstRunSetUpHint: [
    "Choose its agent, its model and its instructions.",
    "Wählen Sie Agent, Modell und Anweisungen.",
    "Choisissez son agent, son modèle et ses instructions.",
    "Scegli agente, modello e istruzioni.",
  ],
  firstRunToken: [
    "Give your worker a token",
    "Dem Worker ein Token geben",
    "Donnez un jeton à votre worker",
    "Dai un token al tuo worker",
  ],
  firstRunTokenHint: [
    "An administrator creates one with the role Runner.",
    "Ein Administrator erstellt eines mit der Rolle Runner.",
    "Un administrateur en crée un avec le rôle Exécutant.",
    "Un amministratore ne crea uno con il ruolo Esecutore.",
  ],
  firstRunPrices: [
    "Set the models' prices",
    "Modellpreise festlegen",
    "Fixez le prix des modèles",
    "Imposta i prezzi dei modelli",
  ],
  firstRunPricesHint: [
    "A run's cost is fixed as it ends, so set them first.",
    "Die Kosten eines Laufs stehen mit seinem Ende fest, also tun Sie das zuerst.",
    "Le coût d’une exécution est figé à sa fin : fixez-les d’abord.",
    "Il costo di un’esecuzione è fissato alla sua fine, quindi impostali prima.",
  ],
  firstRunStart: [
    "Then start a run",
    "Dann einen Lauf starten",
    "Puis lancez une exécution",
    "Poi avvia un’esecuzione",
  ],
  firstRunStartHint: [
    "Put in the token, and later your own program in place of echo. The TypeScript and Python clients start runs too.",
    "Setzen Sie das Token ein, und später Ihr Programm statt echo. Auch die Clients für TypeScript und Python starten Läufe.",
    "Indiquez le jeton, puis votre programme à la place d’echo. Les clients TypeScript et Python lancent aussi des exécutions.",
    "Inserisci il token, e poi il tuo programma al posto di echo. Anche i client TypeScript e Python avviano esecuzioni.",
  ],
  firstRunCommand: ["Command", "Befehl", "Commande", "Comando"],
} satisfies MessageTable;
