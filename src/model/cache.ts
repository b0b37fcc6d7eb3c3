/** What earlier runs have worked out. A key must name everything that its value depends on. */
export interface Cache {
  recall<T>(key: string): T | undefined;
  /** Notes that this run used the value. It is kept only if the command goes on to write its files. */
  offer(key: string, value: unknown): void;
}
