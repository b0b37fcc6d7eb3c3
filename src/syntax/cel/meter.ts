import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';

/** Counts the work that one game's rules, or its formulas, do, so that no expression can run for long. */
export class Meter {
  steps = 0;

  get isSpent(): boolean {
    return this.steps > LIMITS.ruleSteps;
  }

  spend(steps: number): void {
    this.steps += steps;
    if (!this.isSpent) return;
    const hint = 'Loops inside loops multiply. Filter a list before looping over it, or use `matches` or `unique`.';
    checkLimit(this.steps, LIMITS.ruleSteps, "steps in one game's rules", hint);
  }
}

/** What making one value costs, next to reading or comparing one. */
export const MAKING = 8;

/** What turning a fraction into decimal digits costs. */
export const DIGITS = 40;
