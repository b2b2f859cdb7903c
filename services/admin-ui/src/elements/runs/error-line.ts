export interface RunError {
  name: string | null;
  message: string;
}

export function errorLine({ name, message }: RunError): string {
  return [name, message].filter(Boolean).join(": ");
}
