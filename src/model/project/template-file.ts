import type { Document } from './document.ts';

export interface TemplateFile extends Document {
  /** Set where it was read only because a record might name it. What is wrong with it matters once one does. */
  spare?: { isUsed: boolean; isReadable: boolean; report(): void };
}

export function templatesInUse(templates: ReadonlyMap<string, TemplateFile>): Map<string, Document> {
  return new Map([...templates].filter(([, { spare }]) => spare?.isUsed ?? true));
}

/** A template's name may be typed with its file's ending. */
export function templateStem(name: string): string {
  return name.replace(/\.ya?ml$/, '');
}
