/** Runs tasks in the order that they come, as many at once as their costs allow. One that costs more runs alone. */
export class Budget {
  #spent = 0;
  readonly #waiting: { cost: number; start(): void }[] = [];

  constructor(readonly most: number) {}

  /** Where there is room, the task starts before this returns. */
  async run<T>(cost: number, task: () => Promise<T>): Promise<T> {
    if (this.#waiting.length === 0 && this.#allows(cost)) this.#spent += cost;
    else await new Promise<void>((start) => this.#waiting.push({ cost, start }));
    try {
      return await task();
    } finally {
      this.#spent -= cost;
      for (let next = this.#waiting[0]; next && this.#allows(next.cost); next = this.#waiting[0]) {
        this.#spent += next.cost;
        this.#waiting.shift()?.start();
      }
    }
  }

  #allows(cost: number): boolean {
    return this.#spent === 0 || this.#spent + cost <= this.most;
  }
}
