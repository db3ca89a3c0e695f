export interface Choice<T> {
  readonly value: T;
  readonly label: string;
  readonly hint?: string;
}

export interface MenuOptions {
  /** A list of choices that is longer than this scrolls. */
  readonly visibleRows?: number;
  /** The `?` key shows this text, and then the menu again. */
  readonly help?: string;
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
  choose<T extends string>(
    question: string,
    choices: readonly Choice<T>[],
    options?: MenuOptions,
  ): Promise<T | undefined>;
  ask(question: string, placeholder: string): Promise<string | undefined>;
  askHidden(question: string): Promise<string | undefined>;
  confirm(question: string): Promise<boolean | undefined>;
  /** Gives the person time to read. Keys that they press meanwhile do not reach the next prompt. */
  pause(ms: number): Promise<true | undefined>;
}
