import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  includesTitle: ["Included snippets", "Eingefügte Bausteine", "Fragments insérés", "Frammenti inseriti"],
  includesMore: ["and {count} more", "und {count} weitere", "et {count} de plus", "e altri {count}"],
  includeGlobal: ["The global text", "Der globale Text", "Le texte global", "Il testo globale"],
  includeOwn: [
    "This project's own text",
    "Der eigene Text dieses Projekts",
    "Le texte propre à ce projet",
    "Il testo di questo progetto",
  ],
  includeUnknown: [
    "No snippet has this key.",
    "Kein Baustein hat diesen Schlüssel.",
    "Aucun fragment n’a cette clé.",
    "Nessun frammento ha questa chiave.",
  ],
} satisfies MessageTable;
