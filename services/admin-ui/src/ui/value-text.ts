import type { View } from "../base/view.ts";
import type { MessageTable } from "../i18n/translate.ts";
import { named } from "./named.ts";

const messages = {
  valueOn: ["On", "An", "Oui", "Sì"],
  valueOff: ["Off", "Aus", "Non", "No"],
  valueNone: ["none", "nichts", "aucun", "nessuno"],
  "field.agent": ["Agent", "Agent", "Agent", "Agente"],
  "field.model": ["Model", "Modell", "Modèle", "Modello"],
  "field.instructions": ["Instructions", "Anweisungen", "Instructions", "Istruzioni"],
  "field.systemPrompt": ["Prompt", "Prompt", "Prompt", "Prompt"],
  "field.keepInherited": [
    "Add to inherited",
    "Geerbtes ergänzen",
    "Compléter l’héritage",
    "Integra l’ereditato",
  ],
  "field.enabled": ["Enabled", "Aktiviert", "Activé", "Attivo"],
  "field.name": ["Name", "Name", "Nom", "Nome"],
  "field.title": ["Title", "Titel", "Titre", "Titolo"],
  "field.description": ["Description", "Beschreibung", "Description", "Descrizione"],
  "field.list": ["List", "Liste", "Liste", "Lista"],
  "field.isDefault": ["Default", "Standard", "Par défaut", "Predefinito"],
  "field.locks": ["Locks", "Sperren", "Verrous", "Blocchi"],
  "field.version": ["Version", "Version", "Version", "Versione"],
  "field.tools": ["Tools", "Werkzeuge", "Outils", "Strumenti"],
  "field.disallowedTools": ["Barred tools", "Gesperrte Werkzeuge", "Outils interdits", "Strumenti vietati"],
  "field.workingDir": ["Working directory", "Arbeitsverzeichnis", "Dossier de travail", "Cartella di lavoro"],
  "field.commitType": ["Commit type", "Commit-Typ", "Type de commit", "Tipo di commit"],
  "field.values": ["Settings", "Einstellungen", "Réglages", "Impostazioni"],
  "field.variables": ["Variables", "Variablen", "Variables", "Variabili"],
} satisfies MessageTable;

const SYNONYMS = new Map([
  ["prompt", "systemPrompt"],
  ["defaultCommitType", "commitType"],
  ["blueprintVersion", "version"],
]);

export function keysOf(pointer: string): string[] {
  const keys = pointer.split("/").slice(1);
  return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** What people call the field at a JSON Pointer into a record or a configuration. */
export function fieldName(view: View, pointer: string): string {
  const [field = "", ...inner] = keysOf(pointer);
  return [named(view, messages, "field", SYNONYMS.get(field) ?? field), ...inner].join(" › ");
}

/** Any JSON value of the API, as a person reads it. */
export function valueText(view: View, value: unknown): string {
  const text = view.text(messages);
  if (value == null || (Array.isArray(value) && value.length === 0)) return text("valueNone");
  if (typeof value === "boolean") return text(value ? "valueOn" : "valueOff");
  if (typeof value === "string") return value || '""';
  if (typeof value !== "object") return JSON.stringify(value);
  if ("$secret" in value) return "••••••";
  if (Array.isArray(value)) return value.map((item) => innerText(view, item)).join(", ");
  if ("blueprintKey" in value && "profileKey" in value)
    return [value.blueprintKey, value.profileKey].filter(Boolean).join(" · ");
  const entries = Object.entries(value).map(([key, inner]) => `${key}: ${innerText(view, inner)}`);
  return entries.join(", ") || text("valueNone");
}

function innerText(view: View, value: unknown): string {
  const isGroup = typeof value === "object" && value !== null && !("$secret" in value);
  return isGroup ? `(${valueText(view, value)})` : valueText(view, value);
}
