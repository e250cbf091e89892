import type { Call, Priority, Usage } from "../model/model.ts";
import type { Roles } from "../model/roles.ts";
import type { Spend } from "./events.ts";

export const NO_USAGE: Usage = { prompt: 0, cached: 0, output: 0 };

export function addUsage(a: Usage, b: Usage): Usage {
  return { prompt: a.prompt + b.prompt, cached: a.cached + b.cached, output: a.output + b.output };
}

/** Notes which model does a piece of work, and its tokens, until an event is ready to carry them. */
export class Meter {
  #model?: string;
  #usage = NO_USAGE;
  readonly call: Call;

  constructor(
    private readonly load: () => Promise<Roles>,
    priority: Priority,
    onQueue?: Call["onQueue"],
  ) {
    this.call = {
      priority,
      onQueue,
      onUsage: (usage) => {
        this.#usage = addUsage(this.#usage, usage);
      },
    };
  }

  async role<Name extends "speaker" | "rater">(name: Name): Promise<Roles[Name]> {
    const model = (await this.load())[name];
    this.#model = model.info.name;
    return model;
  }

  /** What has been spent since this was last called. */
  take(): Spend {
    const usage = this.#usage;
    this.#usage = NO_USAGE;
    return { model: this.#model, usage };
  }
}
