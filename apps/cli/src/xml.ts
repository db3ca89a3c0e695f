import { printable } from './host/terminal.js';

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};

/**
 * Escapes text for an XML element or attribute. XML cannot hold most control characters, U+FFFE,
 * U+FFFF or a lone surrogate at all, so those are replaced.
 */
export const escapeXml = (text: string): string =>
  printable(text)
    .replace(/[\ufffe\uffff\p{Cs}]/gu, '\ufffd')
    .replace(/[&<>"]/g, (char) => ENTITIES[char]!);

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';
