import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  agentsHint: [
    "Choose which agents this project uses, and how they run.",
    "Legen Sie fest, welche Agenten dieses Projekt nutzt und wie sie laufen.",
    "Choisissez les agents de ce projet et leur fonctionnement.",
    "Scegli quali agenti usa questo progetto e come funzionano.",
  ],
  modelOf: ["Model for {name}", "Modell für {name}", "Modèle pour {name}", "Modello per {name}"],
  enable: ["Enable {name}", "{name} aktivieren", "Activer {name}", "Attiva {name}"],
  onOff: ["On and off", "Ein und aus", "Activation", "Attivazione"],
  defaultPrompt: ["Default prompt", "Standard-Prompt", "Prompt par défaut", "Prompt predefinito"],
  customInstructions: [
    "Custom instructions",
    "Eigene Anweisungen",
    "Instructions personnalisées",
    "Istruzioni personalizzate",
  ],
} satisfies MessageTable;
