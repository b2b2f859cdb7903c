import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  "form.chooseIcon": ["Choose an icon", "Symbol wählen", "Choisir une icône", "Scegli un’icona"],
  "form.searchIcons": ["Search icons", "Symbole suchen", "Rechercher des icônes", "Cerca icone"],
  "form.icons": ["Icons", "Symbole", "Icônes", "Icone"],
  "form.noIcons": [
    "No icon matches.",
    "Kein Symbol passt.",
    "Aucune icône ne correspond.",
    "Nessuna icona corrisponde.",
  ],
  "form.iconsFailed": [
    "The icons didn’t load. Search again.",
    "Die Symbole wurden nicht geladen. Suchen Sie erneut.",
    "Les icônes ne sont pas chargées. Relancez la recherche.",
    "Le icone non sono state caricate. Cerca di nuovo.",
  ],
} satisfies MessageTable;
