import type { Fault } from '../fault.js';

/** Remembers the faults that another call would only repeat. */
export class LastingFaults {
  #session: Fault | undefined;
  readonly #byModel = new Map<string, Fault>();
  readonly #suspect = new Set<string>();

  of(model: string): Fault | undefined {
    return this.#session ?? this.#byModel.get(model);
  }

  /** `strict`: the call had strict tools, and so can be made again without. */
  note(model: string, fault: Fault, strict = false): void {
    if (fault.reach === 'session') this.#session ??= fault;
    if (fault.reach === 'model') this.#byModel.set(model, fault);
    const final = fault.reach === 'task' || (fault.reach === 'strict' && !strict);
    if (fault.rejected && final) this.noteGivingUp(model, { ...fault, reach: 'task' });
  }

  /**
   * One task's request may be what fails, and must not take the other tasks with it.
   * Two that give up with no reply between them show that the model is out.
   */
  noteGivingUp(model: string, fault: Fault): void {
    if (this.#suspect.has(model) && !this.#byModel.has(model)) this.#byModel.set(model, fault);
    this.#suspect.add(model);
  }

  noteReply(model: string): void {
    this.#suspect.delete(model);
  }
}
