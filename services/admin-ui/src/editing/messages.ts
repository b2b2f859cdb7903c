import type { MessageTable } from "../i18n/translate.ts";

/** For what every editor of a layer shows before anything in it is opened. */
export const messages = {
  includesHint: [
    "{{> key}} includes a snippet.",
    "{{> key}} fügt einen Baustein ein.",
    "{{> key}} insère un fragment.",
    "{{> key}} inserisce un frammento.",
  ],
  callTitle: [
    "Fallback models and parameters",
    "Ausweichmodelle und Parameter",
    "Modèles de secours et paramètres",
    "Modelli di riserva e parametri",
  ],
  callUnset: ["None are set.", "Nichts festgelegt.", "Rien n’est défini.", "Nulla è impostato."],
  callEntry: ["{name}: {value}", "{name}: {value}", "{name} : {value}", "{name}: {value}"],
  callInherited: ["Inherited", "Geerbt", "Hérité", "Ereditato"],
  callNone: ["none", "keine", "aucun", "nessuno"],
  callDropped: ["not sent", "nicht gesendet", "non envoyé", "non inviato"],
  "call.fallbackModels": ["Fallback models", "Ausweichmodelle", "Modèles de secours", "Modelli di riserva"],
  "call.temperature": ["Temperature", "Temperatur", "Température", "Temperatura"],
  "call.topP": ["Top P", "Top P", "Top P", "Top P"],
  "call.topK": ["Top K", "Top K", "Top K", "Top K"],
  "call.maxOutputTokens": [
    "Max output tokens",
    "Max. Ausgabe-Token",
    "Jetons de sortie max.",
    "Token di output max.",
  ],
  "call.stopSequences": ["Stop sequences", "Stoppsequenzen", "Séquences d’arrêt", "Sequenze di arresto"],
  "call.seed": ["Seed", "Seed", "Graine", "Seed"],
  "call.presencePenalty": [
    "Presence penalty",
    "Präsenzstrafe",
    "Pénalité de présence",
    "Penalità di presenza",
  ],
  "call.frequencyPenalty": [
    "Frequency penalty",
    "Häufigkeitsstrafe",
    "Pénalité de fréquence",
    "Penalità di frequenza",
  ],
  "call.reasoningEffort": [
    "Reasoning effort",
    "Denkaufwand",
    "Effort de raisonnement",
    "Sforzo di ragionamento",
  ],
  "call.maxTurns": ["Max turns", "Max. Runden", "Tours max.", "Turni max."],
  "call.providerOptions": [
    "Provider options",
    "Anbieteroptionen",
    "Options du fournisseur",
    "Opzioni del fornitore",
  ],
} satisfies MessageTable;
