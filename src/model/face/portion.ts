/** What one face shows of a text that runs on. `engine/text/portion.ts` says how its offsets count. */
export interface Portion {
  from: number;
  /** Absent on the last face. */
  to?: number;
  /** In points: how much smaller than its `font-size` it is set. */
  shrink: number;
  /** It has the reminders that print only where there is room. */
  hasSpareReminders: boolean;
}
