import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  pickerPlaceholder: ["Choose an agent", "Agent wählen", "Choisir un agent", "Scegli un agente"],
  pickerInvalid: [
    "This agent is not on offer. Choose another.",
    "Dieser Agent ist nicht im Angebot. Wählen Sie einen anderen.",
    "Cet agent n’est pas proposé. Choisissez-en un autre.",
    "Questo agente non è disponibile. Scegline un altro.",
  ],
  pickerNoMatches: [
    "No agent matches.",
    "Kein Agent passt.",
    "Aucun agent trouvé.",
    "Nessun agente trovato.",
  ],
  pickerClear: ["Clear", "Leeren", "Effacer", "Svuota"],
  categoryFilter: ["Category", "Kategorie", "Catégorie", "Categoria"],
  categoryAny: ["All categories", "Alle Kategorien", "Toutes les catégories", "Tutte le categorie"],
  tagFilter: ["Tag", "Tag", "Tag", "Tag"],
  tagAny: ["All tags", "Alle Tags", "Tous les tags", "Tutti i tag"],
  "category.development": ["Development", "Entwicklung", "Développement", "Sviluppo"],
  "category.analysis": ["Analysis", "Analyse", "Analyse", "Analisi"],
  "category.creative": ["Creative", "Kreativ", "Création", "Creatività"],
  "category.education": ["Education", "Bildung", "Éducation", "Istruzione"],
  "category.business": ["Business", "Wirtschaft", "Entreprise", "Affari"],
} satisfies MessageTable;
