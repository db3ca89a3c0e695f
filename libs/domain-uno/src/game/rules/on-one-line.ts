/** Makes a rule's text safe for a message: no line breaks, and no control characters. */
export const onOneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
