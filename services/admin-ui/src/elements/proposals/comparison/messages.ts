import type { MessageTable } from "../../../i18n/translate.ts";

export const messages = {
  "compare.project": ["Project key", "Projektschlüssel", "Clé du projet", "Chiave del progetto"],
  "compare.list": ["List key", "Listenschlüssel", "Clé de la liste", "Chiave della lista"],
  "compare.task": ["Task key", "Aufgabenschlüssel", "Clé de la tâche", "Chiave dell’attività"],
  compareOwnAgent: ["The one that applies", "Der geltende", "Celui qui s’applique", "Quello in vigore"],
  compareSame: [
    "The proposal changes nothing here.",
    "Der Vorschlag ändert hier nichts.",
    "La proposition ne change rien ici.",
    "La proposta qui non cambia nulla.",
  ],
  compareHidden: [
    "The proposal changes something here that isn't shown, such as a secret or a hidden prompt.",
    "Der Vorschlag ändert hier etwas, das nicht gezeigt wird, etwa ein Geheimnis oder einen verborgenen Prompt.",
    "La proposition change ici quelque chose qui n’est pas affiché, comme un secret ou un prompt masqué.",
    "La proposta qui cambia qualcosa che non è mostrato, come un segreto o un prompt nascosto.",
  ],
  compareAdded: [
    "This exists only with the proposal.",
    "Das gibt es nur mit dem Vorschlag.",
    "Cela n’existe qu’avec la proposition.",
    "Esiste solo con la proposta.",
  ],
  compareRemoved: [
    "This no longer exists with the proposal.",
    "Das gibt es mit dem Vorschlag nicht mehr.",
    "Cela n’existe plus avec la proposition.",
    "Con la proposta non esiste più.",
  ],
  compareWhole: [
    "Both configs in full",
    "Beide Konfigurationen ganz",
    "Les deux configurations en entier",
    "Le due configurazioni per intero",
  ],
  compareBefore: ["Before", "Vorher", "Avant", "Prima"],
  compareAfter: ["After", "Nachher", "Après", "Dopo"],
} satisfies MessageTable;
