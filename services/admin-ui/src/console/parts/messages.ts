import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  projects: ["Projects", "Projekte", "Projets", "Progetti"],
  lists: ["Lists", "Listen", "Listes", "Liste"],
  tasks: ["Tasks", "Aufgaben", "Tâches", "Attività"],
  defaults: ["Defaults", "Vorgaben", "Réglages", "Impostazioni"],
  agents: ["Agents", "Agenten", "Agents", "Agenti"],
  profiles: ["Profiles", "Profile", "Profils", "Profili"],
  settings: ["Settings", "Einstellungen", "Réglages", "Impostazioni"],
  runs: ["Runs", "Läufe", "Exécutions", "Esecuzioni"],
  history: ["History", "Verlauf", "Historique", "Cronologia"],
  catalog: ["Catalog", "Katalog", "Catalogue", "Catalogo"],
  models: ["Models", "Modelle", "Modèles", "Modelli"],
  tokens: ["Tokens", "Token", "Jetons", "Token"],

  "role.ADMIN": ["Admin", "Admin", "Admin", "Admin"],
  "role.EDITOR": ["Editor", "Bearbeiter", "Éditeur", "Editor"],
  "role.VIEWER": ["Viewer", "Leser", "Lecteur", "Lettore"],
  "role.RUNNER": ["Runner", "Runner", "Exécutant", "Esecutore"],

  copy: ["Copy", "Kopieren", "Copier", "Copia"],
  copied: [
    "Copied to the clipboard.",
    "In die Zwischenablage kopiert.",
    "Copié dans le presse-papiers.",
    "Copiato negli appunti.",
  ],
  copyByHand: [
    "The browser didn't allow it. Select the text and copy it yourself.",
    "Der Browser hat es nicht erlaubt. Markieren und kopieren Sie den Text selbst.",
    "Le navigateur l’a refusé. Sélectionnez le texte et copiez-le vous-même.",
    "Il browser non l’ha permesso. Seleziona il testo e copialo tu.",
  ],
  "lists.one": ["{count} list", "{count} Liste", "{count} liste", "{count} lista"],
  "lists.many": ["{count} lists", "{count} Listen", "{count} listes", "{count} liste"],
  "tasks.one": ["{count} task", "{count} Aufgabe", "{count} tâche", "{count} attività"],
  "tasks.many": ["{count} tasks", "{count} Aufgaben", "{count} tâches", "{count} attività"],
  "places.one": [
    "Named in {count} place",
    "An {count} Stelle genannt",
    "Cité à {count} endroit",
    "Citato in {count} punto",
  ],
  "places.many": [
    "Named in {count} places",
    "An {count} Stellen genannt",
    "Cité à {count} endroits",
    "Citato in {count} punti",
  ],
  undo: ["Undo", "Rückgängig", "Annuler", "Annulla"],
  undone: ["Undone.", "Rückgängig gemacht.", "Action annulée.", "Operazione annullata."],
  undoConflict: [
    "Not undone, because the same thing has changed again since. The history can still revert it.",
    "Nicht rückgängig gemacht, weil dasselbe inzwischen erneut geändert wurde. Im Verlauf ist es weiterhin möglich.",
    "Non annulé, car la même chose a de nouveau changé depuis. L’historique le permet encore.",
    "Non annullato, perché nel frattempo è cambiato di nuovo. Dalla cronologia è ancora possibile.",
  ],
} satisfies MessageTable;
