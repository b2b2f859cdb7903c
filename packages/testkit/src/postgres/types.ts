export interface Postgres {
  url: string;
  stop(): Promise<void>;
}
