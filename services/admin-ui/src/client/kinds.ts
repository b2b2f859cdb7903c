import type { MessageTable } from "../i18n/translate.ts";
import type { ChangeKind } from "./generated/changes.ts";

// What the interface knows about each kind of record. A new kind in the schema doesn't compile until it is here.

interface Traits {
  /** The server sends its changes only to a subscription that names the kind. */
  isOptIn: boolean;
  /** A change can alter which agents and profiles a project may choose. */
  altersAgentChoices: boolean;
  /** A change can alter where a model is used. */
  altersModelUsage: boolean;
  /** The record is stored only while it sets something, so creating or deleting it is an ordinary edit. */
  existsOnlyWhileSet: boolean;
  /** An editor's token can't revert a change. */
  needsAdminToRevert: boolean;
}

const KINDS: Record<ChangeKind, Traits> = {
  BLUEPRINT: {
    isOptIn: false,
    altersAgentChoices: true,
    altersModelUsage: true,
    existsOnlyWhileSet: false,
    needsAdminToRevert: true,
  },
  PROFILE: {
    isOptIn: false,
    altersAgentChoices: true,
    altersModelUsage: true,
    existsOnlyWhileSet: false,
    needsAdminToRevert: false,
  },
  PROJECT: {
    isOptIn: false,
    altersAgentChoices: true,
    altersModelUsage: false,
    existsOnlyWhileSet: false,
    needsAdminToRevert: true,
  },
  LIST: {
    isOptIn: false,
    altersAgentChoices: false,
    altersModelUsage: false,
    existsOnlyWhileSet: false,
    needsAdminToRevert: false,
  },
  TASK: {
    isOptIn: false,
    altersAgentChoices: false,
    altersModelUsage: false,
    existsOnlyWhileSet: false,
    needsAdminToRevert: false,
  },
  OVERRIDE: {
    isOptIn: false,
    altersAgentChoices: false,
    altersModelUsage: true,
    existsOnlyWhileSet: true,
    needsAdminToRevert: false,
  },
  AGENT_TOGGLE: {
    isOptIn: false,
    altersAgentChoices: true,
    altersModelUsage: false,
    existsOnlyWhileSet: true,
    needsAdminToRevert: false,
  },
  MODEL_REPLACEMENT: {
    isOptIn: false,
    altersAgentChoices: false,
    altersModelUsage: true,
    existsOnlyWhileSet: true,
    needsAdminToRevert: true,
  },
  SNIPPET: {
    isOptIn: false,
    altersAgentChoices: false,
    altersModelUsage: false,
    existsOnlyWhileSet: false,
    needsAdminToRevert: false,
  },
  RUN: {
    isOptIn: true,
    altersAgentChoices: false,
    altersModelUsage: false,
    existsOnlyWhileSet: false,
    needsAdminToRevert: false,
  },
  TOKEN: {
    isOptIn: true,
    altersAgentChoices: false,
    altersModelUsage: false,
    existsOnlyWhileSet: false,
    needsAdminToRevert: true,
  },
  MODEL_PRICE: {
    isOptIn: true,
    altersAgentChoices: false,
    altersModelUsage: false,
    existsOnlyWhileSet: true,
    needsAdminToRevert: true,
  },
  ERASURE: {
    isOptIn: true,
    altersAgentChoices: false,
    altersModelUsage: false,
    existsOnlyWhileSet: false,
    needsAdminToRevert: true,
  },
  WEBHOOK: {
    isOptIn: true,
    altersAgentChoices: false,
    altersModelUsage: false,
    existsOnlyWhileSet: false,
    needsAdminToRevert: true,
  },
  PROPOSAL: {
    isOptIn: true,
    altersAgentChoices: false,
    altersModelUsage: false,
    existsOnlyWhileSet: false,
    needsAdminToRevert: true,
  },
  TRIAL: {
    isOptIn: false,
    altersAgentChoices: false,
    altersModelUsage: false,
    existsOnlyWhileSet: true,
    needsAdminToRevert: true,
  },
  REVIEW_RULE: {
    isOptIn: true,
    altersAgentChoices: false,
    altersModelUsage: false,
    existsOnlyWhileSet: true,
    needsAdminToRevert: true,
  },
};

export const ALL_KINDS = Object.keys(KINDS) as ChangeKind[];

/** The kinds that have a trait. A kind that only a newer server knows has none. */
export function kindsWith(trait: keyof Traits): string[] {
  return Object.entries(KINDS).flatMap(([kind, traits]) => (traits[trait] ? kind : []));
}

/** The history names an override by its scope. */
type NamedKind = Exclude<ChangeKind, "OVERRIDE">;

/** Part of the history's messages. Only its `messages.ts` imports this, so no other page downloads the texts. */
export const kindNames = {
  "record.BLUEPRINT": ["Agent", "Agent", "Agent", "Agente"],
  "record.PROFILE": ["Profile", "Profil", "Profil", "Profilo"],
  "record.PROJECT": ["Project", "Projekt", "Projet", "Progetto"],
  "record.LIST": ["List", "Liste", "Liste", "Lista"],
  "record.TASK": ["Task", "Aufgabe", "Tâche", "Attività"],
  "record.AGENT_TOGGLE": [
    "Agent switch",
    "Agentenschalter",
    "Activation de l’agent",
    "Attivazione dell’agente",
  ],
  "record.MODEL_REPLACEMENT": [
    "Model replacement",
    "Modellersatz",
    "Remplacement de modèle",
    "Sostituzione del modello",
  ],
  "record.SNIPPET": ["Snippet", "Baustein", "Fragment", "Frammento"],
  "record.MODEL_PRICE": ["Model price", "Modellpreis", "Prix de modèle", "Prezzo del modello"],
  "record.RUN": ["Run", "Lauf", "Exécution", "Esecuzione"],
  "record.TOKEN": ["Token", "Token", "Jeton", "Token"],
  "record.ERASURE": ["Erasure", "Löschung", "Effacement", "Cancellazione"],
  "record.WEBHOOK": ["Webhook", "Webhook", "Webhook", "Webhook"],
  "record.PROPOSAL": ["Proposal", "Vorschlag", "Proposition", "Proposta"],
  "record.TRIAL": ["Trial", "Test", "Essai", "Prova"],
  "record.REVIEW_RULE": ["Review rule", "Prüfregel", "Règle de relecture", "Regola di revisione"],
} satisfies Record<`record.${NamedKind}`, MessageTable[string]>;
