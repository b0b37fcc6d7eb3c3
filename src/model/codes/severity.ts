export interface CodeInfo {
  severity: 'error' | 'warning';
  summary: string;
  /** `allow` can silence it. */
  mayBeAllowed: boolean;
}

export const error = (summary: string): CodeInfo => ({ severity: 'error', summary, mayBeAllowed: false });
export const warning = (summary: string): CodeInfo => ({ severity: 'warning', summary, mayBeAllowed: true });

/** An error that a designer may have meant. */
export const allowableError = (summary: string): CodeInfo => ({ ...error(summary), mayBeAllowed: true });
