import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  catalogTitle: ["Catalog", "Katalog", "Catalogue", "Catalogo"],
  catalogHint: [
    "The agents, as their developers defined them.",
    "Die Agenten, wie ihre Entwickler sie definiert haben.",
    "Les agents, tels que leurs développeurs les ont définis.",
    "Gli agenti, come li hanno definiti gli sviluppatori.",
  ],
  "catalog.ERROR": [
    "Files that didn't load",
    "Nicht geladene Dateien",
    "Fichiers non chargés",
    "File non caricati",
  ],
  "catalog.WARNING": ["Warnings", "Warnungen", "Avertissements", "Avvisi"],
  catalogOnline: ["Online", "Online", "En ligne", "Online"],
  catalogOffline: ["Offline", "Offline", "Hors ligne", "Offline"],
  catalogBroken: ["Doesn't load", "Lädt nicht", "Ne se charge pas", "Non si carica"],
  catalogKey: ["Key", "Schlüssel", "Clé", "Chiave"],
  catalogTags: ["Tags", "Tags", "Tags", "Tag"],
  catalogLastSeen: ["Last seen", "Zuletzt gesehen", "Vu le", "Ultimo contatto"],
  catalogCurrent: [
    "{version} · current",
    "{version} · aktuell",
    "{version} · actuelle",
    "{version} · attuale",
  ],
  catalogDefault: ["Default: {value}", "Vorgabe: {value}", "Par défaut : {value}", "Predefinito: {value}"],
  catalogEvents: ["Events", "Ereignisse", "Événements", "Eventi"],
  startEvents: ["Starts it", "Startet ihn", "Le lance", "Lo avvia"],
  stopEvents: ["Ends it", "Beendet ihn", "Le termine", "Lo termina"],
  "source.FILE": ["File", "Datei", "Fichier", "File"],
  "source.CODE": ["Code", "Code", "Code", "Codice"],
  workflow: ["Workflow", "Ablauf", "Déroulement", "Flusso"],
  workflowDrawing: [
    "A drawing of the steps that are listed next",
    "Zeichnung der folgenden Schritte",
    "Schéma des étapes qui suivent",
    "Schema dei passi che seguono",
  ],
  workflowStep: [
    "Accepts {accepts}. Emits {emits}.",
    "Empfängt {accepts}. Sendet {emits}.",
    "Reçoit {accepts}. Émet {emits}.",
    "Riceve {accepts}. Emette {emits}.",
  ],
} satisfies MessageTable;
