import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  fieldBlank: [
    "Fill in this field.",
    "Füllen Sie dieses Feld aus.",
    "Remplissez ce champ.",
    "Compila questo campo.",
  ],
  fieldTooLong: [
    "Use {count} characters at most.",
    "Verwenden Sie höchstens {count} Zeichen.",
    "Utilisez {count} caractères au plus.",
    "Usa al massimo {count} caratteri.",
  ],
} satisfies MessageTable;
