export interface Choice<T> {
  readonly value: T;
  readonly label: string;
  readonly hint?: string;
}

/** Questions for a person at a terminal. Each gives undefined if they leave with Ctrl-C or Ctrl-D. */
export interface Prompts {
  begin(title: string): void;
  show(text: string): void;
  warn(text: string): void;
  end(text: string): void;
  /** With `rows`, only so many choices show at a time. */
  choose<T extends string>(
    question: string,
    choices: readonly Choice<T>[],
    rows?: number,
  ): Promise<T | undefined>;
  ask(question: string, placeholder: string): Promise<string | undefined>;
  askHidden(question: string): Promise<string | undefined>;
  confirm(question: string): Promise<boolean | undefined>;
  /** Gives time to read. What is typed meanwhile answers nothing. */
  pause(ms: number): Promise<true | undefined>;
}
