// Each parser turns the text of a command-line option into its value, or throws a message for the
// user.
import { InvalidArgumentError } from 'commander';
import { isIP } from 'node:net';

const splitList = (text: string): string[] => text.split(',').map((item) => item.trim());

/** Returns a parser for a whole number from 0 to `max`. */
export function wholeNumberParser(max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from 0 to ${max}.`);
  };
}

/** An empty host is refused, because Node would then listen on every interface. */
export function parseHost(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Expected a name or an address.');
  return text;
}

/** Throws unless the text is an IP address, or a range such as `10.0.0.0/8`. */
function checkAddressRange(text: string): void {
  const [, address = '', prefixLength] = /^([^/]*)(?:\/(\d+))?$/.exec(text) ?? [];
  if (prefixLength !== undefined && Number(prefixLength) === 0)
    throw new InvalidArgumentError(
      'A /0 would let any client choose its own address: name the proxies.',
    );
  const ipVersion = isIP(address);
  const addressBits = ipVersion === 4 ? 32 : 128;
  if (ipVersion === 0 || Number(prefixLength ?? 0) > addressBits)
    throw new InvalidArgumentError('Expected true, false, or addresses such as 10.0.0.0/8.');
}

export function parseTrustedProxies(text: string): boolean | string[] {
  if (/^(true|1|yes|on)$/i.test(text)) return true;
  if (/^(false|0|no|off)$/i.test(text)) return false;
  const ranges = splitList(text);
  ranges.forEach(checkAddressRange);
  return ranges;
}

function parseOrigin(text: string): string {
  if (text === '*') return text;
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError('Expected * or origins such as https://example.com.');
}

/** The option can be repeated, and Commander then passes the origins that it has so far. */
export const parseOrigins = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...splitList(text).map(parseOrigin),
];
