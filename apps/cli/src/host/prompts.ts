export interface Choice<T> {
  readonly value: T;
  readonly label: string;
  readonly hint?: string;
}

/**
 * Talks to a person at a terminal. Each method that waits for the person returns undefined if they
 * leave with Ctrl-C or Ctrl-D.
 */
export interface Prompts {
  begin(title: string): void;
  show(text: string): void;
  warn(text: string): void;
  end(text: string): void;
  /** With `visibleRows`, a longer list of choices scrolls. */
  choose<T extends string>(
    question: string,
    choices: readonly Choice<T>[],
    visibleRows?: number,
  ): Promise<T | undefined>;
  ask(question: string, placeholder: string): Promise<string | undefined>;
  askHidden(question: string): Promise<string | undefined>;
  confirm(question: string): Promise<boolean | undefined>;
  /** Gives the person time to read. Keys that they press meanwhile do not reach the next prompt. */
  pause(ms: number): Promise<true | undefined>;
}
