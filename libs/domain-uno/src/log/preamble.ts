import type { Card } from '../game/card.js';
import { nameKey } from '../game/names.js';
import type { Position } from '../game/position.js';
import type { RuleSet } from '../game/rules/rule-set.js';
import { isTypoOf } from '../typos.js';
import { isCardWord, readCard, resemblesCard } from './card-words.js';
import { isHeader, isKeyword, readAction, readName } from './grammar.js';
import { quote, unreadable, type Unreadable } from './log-error.js';
import { readSetting, settingOf, type Settings } from './settings.js';

const MIN_PLAYERS = 2;
const MAX_PLAYERS = 100;
const MAX_TITLES = 10;
const A_HEADER = 'a header such as "3 players"';
const AN_OPENING = 'the opening card, such as "7 red"';

export type PreambleLine =
  | { readonly kind: 'title' }
  | { readonly kind: 'header' | 'name' | 'setting'; readonly text: string };

export interface Opening {
  readonly kind: 'opening';
  readonly players: readonly string[];
  readonly settings: Settings;
  readonly card: Card;
}

/** The lines of a log before its opening card. */
export const formatPreamble = ({ players, rules, match }: Position): string[] => [
  `${players.length} players`,
  ...players,
  `rules ${rules.join(' ')}`,
  `${match.handSize} cards`,
  `${match.target} points`,
];

/** `gx` and `REDSKP` are no names among Ada and Ben. A script without capitals goes with any. */
function isWrittenLike(word: string, names: readonly string[]): boolean {
  const lacking = [/\p{Lu}/u, /\p{Ll}/u].filter((letters) => !letters.test(word));
  if (lacking.length === 2) return /\p{L}/u.test(word);
  return lacking.every((letters) => names.some((name) => !letters.test(name)));
}

/** Reads a log's start: titles, header, names, settings and opening card. */
export class PreambleParser {
  private readonly titles: { readonly words: readonly string[]; readonly line: number }[] = [];
  private readonly names = new Map<string, string>();
  private count = 0;
  private settings: Settings = {};

  constructor(
    private readonly allowTitles: boolean,
    private readonly knownRules: RuleSet,
  ) {}

  read(words: readonly string[], line: number): PreambleLine | Opening | Unreadable {
    if (this.count === 0) return isHeader(words) ? this.header(words[0]!) : this.title(words, line);
    if (this.names.size < this.count) return this.name(words);
    const setting = settingOf(words);
    return setting ? this.setting(setting, words) : this.opening(words);
  }

  /** What is missing from a log that ends here. */
  end(): Unreadable {
    const end = 'the end of the log';
    if (this.count === 0 && this.titles.length === 0)
      return unreadable('empty-log', 'an empty log', A_HEADER);
    if (this.count === 0) return this.missingHeader(end);
    if (this.names.size < this.count) return this.tooFewNames(end);
    return unreadable('missing-opening', end, AN_OPENING);
  }

  private title(words: readonly string[], line: number): PreambleLine | Unreadable {
    if (!this.allowTitles) return this.missingHeader(quote(words.join(' ')));
    if (this.titles.length === MAX_TITLES) {
      return this.missingHeader(`more than ${MAX_TITLES} lines of other text`);
    }
    this.titles.push({ words, line });
    return { kind: 'title' };
  }

  private missingHeader(found: string): Unreadable {
    const near = this.titles.find(({ words }) => words.some((word) => isTypoOf(word, 'players')));
    if (!near) return unreadable('missing-header', found, A_HEADER);
    return {
      ...unreadable('missing-header', quote(near.words.join(' ')), A_HEADER),
      line: near.line,
    };
  }

  private header(number: string): PreambleLine | Unreadable {
    const count = Number(number);
    if (!/^\d+$/.test(number) || count < MIN_PLAYERS || count > MAX_PLAYERS) {
      const expected = `a whole number of players from ${MIN_PLAYERS} to ${MAX_PLAYERS}`;
      return unreadable('bad-player-count', quote(number), expected);
    }
    this.count = count;
    return { kind: 'header', text: `${count} players` };
  }

  private name(words: readonly string[]): PreambleLine | Unreadable {
    const found = (): string => quote(words.join(' '));
    if (words.length > 1) {
      const isPlay = isKeyword(words[0]) || settingOf(words) || 'value' in readCard(words);
      return isPlay
        ? this.tooFewNames(found())
        : unreadable('bad-name', found(), 'a name of one word');
    }
    const name = readName(words[0]!);
    if (typeof name !== 'string') return name;
    const taken = this.names.get(nameKey(name));
    if (taken !== undefined) {
      const expected = `a name other than ${quote(taken)} (letter case does not count)`;
      return unreadable('duplicate-name', found(), expected);
    }
    this.names.set(nameKey(name), name);
    return { kind: 'name', text: name };
  }

  private tooFewNames(found: string): Unreadable {
    const expected = `name ${this.names.size + 1} of the ${this.count} that the header announces`;
    return unreadable('too-few-names', found, expected);
  }

  private setting(name: keyof Settings, words: readonly string[]): PreambleLine | Unreadable {
    if (name in this.settings)
      return unreadable('bad-setting', `a second "${name}" line`, 'each setting once');
    const setting = readSetting(name, words, this.knownRules);
    if (setting.kind === 'setting') this.settings = { ...this.settings, ...setting.value };
    return setting;
  }

  /** Whether a word in the opening card's place is likelier a name than a misspelt card. */
  private couldBeName(word: string): boolean {
    if (Object.keys(this.settings).length > 0) return false;
    const stemOf = (text: string): string => nameKey(text).replace(/\d+$/, '');
    const names = [...this.names.values()];
    if (names.some((name) => stemOf(name) === stemOf(word))) return true;
    return !resemblesCard(word) && isWrittenLike(word, names);
  }

  private opening(words: readonly string[]): Opening | Unreadable {
    const read = readCard(words);
    if ('value' in read && read.length === words.length) {
      const players = [...this.names.values()];
      return { kind: 'opening', players, settings: this.settings, card: read.value };
    }
    const found = quote(words.join(' '));
    const isAction = readAction(words, words.join(' ')).kind !== 'unreadable';
    if (isAction || /^draw$/i.test(words[0]!))
      return unreadable('bad-opening', `the move ${found}`, `${AN_OPENING}, which is nobody's`);
    if (words.length === 1 && !isCardWord(words[0]!)) {
      if (!this.couldBeName(words[0]!)) return unreadable('bad-opening', found, AN_OPENING);
      const expected = `${AN_OPENING}: the header announces only ${this.count} names`;
      return unreadable('too-many-names', found, expected);
    }
    if ('value' in read)
      return unreadable('extra-words', found, `${AN_OPENING}, alone on its line`);
    const meant = ['rules', 'cards', 'points'].find((noun) =>
      words.some((word) => isTypoOf(word, noun)),
    );
    return meant ? { ...read, message: `${read.message}; or was "${meant}" meant?` } : read;
  }
}
