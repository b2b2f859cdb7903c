import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  runsTitle: ["Runs", "Läufe", "Exécutions", "Esecuzioni"],
  runsHint: [
    "Each keeps the configuration it started with.",
    "Jeder behält die Konfiguration, mit der er begann.",
    "Chacune garde sa configuration de départ.",
    "Ognuna mantiene la configurazione iniziale.",
  ],
  runsEmpty: [
    "No runs yet. They appear here as workers start them.",
    "Noch keine Läufe. Sie erscheinen hier, sobald Worker sie starten.",
    "Aucune exécution. Elles apparaissent ici dès qu’un worker les lance.",
    "Nessuna esecuzione. Compaiono qui quando un worker le avvia.",
  ],
  runsNoMatch: [
    "No run has this status.",
    "Kein Lauf hat diesen Status.",
    "Aucune exécution n’a ce statut.",
    "Nessuna esecuzione ha questo stato.",
  ],
  runUntitled: ["Run", "Lauf", "Exécution", "Esecuzione"],
  runStatus: ["Status", "Status", "Statut", "Stato"],
  runAnyStatus: ["Any status", "Jeder Status", "Tous les statuts", "Tutti gli stati"],
  runStartedBy: ["Started by", "Gestartet von", "Lancée par", "Avviata da"],
  runMetadata: ["Metadata", "Metadaten", "Métadonnées", "Metadati"],
  runToday: ["Compared with today", "Im Vergleich zu heute", "Par rapport à aujourd’hui", "Rispetto a oggi"],
  runDrifted: ["differs today", "heute anders", "différente aujourd’hui", "oggi diversa"],
  runDrift: [
    "A new run would start differently.",
    "Ein neuer Lauf würde anders beginnen.",
    "Une nouvelle exécution serait différente.",
    "Una nuova esecuzione sarebbe diversa.",
  ],
  runNoDrift: [
    "A new run would start the same way.",
    "Ein neuer Lauf würde genauso beginnen.",
    "Une nouvelle exécution serait identique.",
    "Una nuova esecuzione sarebbe identica.",
  ],
  runGone: [
    "What it ran in, or with, no longer exists.",
    "Worin oder womit er lief, gibt es nicht mehr.",
    "Ce qu’elle utilisait n’existe plus.",
    "Ciò che usava non esiste più.",
  ],
  "run.RUNNING": ["Running", "Läuft", "En cours", "In corso"],
  "run.SUCCEEDED": ["Succeeded", "Erfolgreich", "Réussie", "Riuscita"],
  "run.FAILED": ["Failed", "Fehlgeschlagen", "Échouée", "Fallita"],
  "run.CANCELLED": ["Cancelled", "Abgebrochen", "Annulée", "Annullata"],
  "run.EXPIRED": ["Expired", "Abgelaufen", "Expirée", "Scaduta"],
} satisfies MessageTable;
