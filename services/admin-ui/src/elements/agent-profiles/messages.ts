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
  agentDetails: ["Details", "Details", "Détails", "Dettagli"],
  agentProposes: [
    "Propose my changes instead of saving them",
    "Meine Änderungen vorschlagen, statt sie zu speichern",
    "Proposer mes modifications au lieu de les enregistrer",
    "Proponi le mie modifiche invece di salvarle",
  ],
  defaultPrompt: ["Default prompt", "Standard-Prompt", "Prompt par défaut", "Prompt predefinito"],
  customInstructions: [
    "Custom instructions",
    "Eigene Anweisungen",
    "Instructions personnalisées",
    "Istruzioni personalizzate",
  ],
} satisfies MessageTable;
