/** Writes a count with its noun, such as "1 card" or "1,024 cards". */
export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Starts a text with a capital letter, and adds a full stop if it needs one. */
export const asSentence = (text: string): string =>
  capitalise(/[.?!]$/.test(text) ? text : `${text}.`);

/** Turns a name such as `jump-in` into "Jump in". */
export const asTitle = (name: string): string => capitalise(name).replaceAll('-', ' ');
