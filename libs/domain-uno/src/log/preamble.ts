// The start of a log, in this order: any titles, the header, the names, any settings, the opening
// card.
import type { Card } from '../game/card.js';
import { MAX_PLAYERS } from '../game/match-settings.js';
import { nameKey } from '../game/names.js';
import type { Position } from '../game/position.js';
import type { RuleSet } from '../game/rules/rule-set.js';
import { isTypoOf } from '../typos.js';
import { readCard } from './card-words.js';
import { isHeader, isKeyword, readName } from './grammar.js';
import { isUnreadable, quote, quoteWords, unreadable, type Unreadable } from './log-error.js';
import { EXPECTED_OPENING, readOpeningCard } from './opening-card.js';
import { readSetting, settingOf, type Settings } from './settings.js';
import type { Words } from './words.js';

const MIN_PLAYERS = 2;
const MAX_TITLES = 10;
const EXPECTED_HEADER = 'a header such as "3 players"';

/** A line before the opening card. A title is any text above the header, and is skipped. */
export type PreambleLine =
  | { readonly kind: 'title' }
  | { readonly kind: 'header' | 'name' | 'setting'; readonly text: string };

/** The opening card, together with what the lines before it have said. */
export interface Opening {
  readonly kind: 'opening';
  readonly players: readonly string[];
  readonly settings: Settings;
  readonly card: Card;
}

/** Writes the lines of a log that come before its opening card. */
export const formatPreamble = ({ players, rules, match }: Position): string[] => [
  `${players.length} players`,
  ...players,
  `rules ${rules.join(' ')}`,
  `${match.handSize} cards`,
  `${match.target} points`,
];

/** Reads the start of a log, line by line, up to and including the opening card. */
export class PreambleParser {
  private readonly titles: { readonly words: Words; readonly line: number }[] = [];
  /** The number in the header. It is undefined until the header has been read. */
  private playerCount: number | undefined;
  private readonly namesByKey = new Map<string, string>();
  private settings: Settings = {};

  constructor(
    private readonly allowsTitles: boolean,
    private readonly knownRules: RuleSet,
  ) {}

  read(words: Words, line: number): PreambleLine | Opening | Unreadable {
    if (this.playerCount === undefined)
      return isHeader(words) ? this.acceptHeader(words) : this.acceptTitle(words, line);
    if (this.namesByKey.size < this.playerCount) return this.acceptName(words);
    const setting = settingOf(words);
    return setting ? this.acceptSetting(setting, words) : this.acceptOpening(words);
  }

  /** Says what is missing from a log that ends here. */
  end(): Unreadable {
    const found = 'the end of the log';
    if (this.playerCount === undefined) {
      const isEmpty = this.titles.length === 0;
      if (isEmpty) return unreadable('empty-log', 'an empty log', EXPECTED_HEADER);
      return this.missingHeaderError(found);
    }
    if (this.namesByKey.size < this.playerCount) return this.tooFewNamesError(found);
    return unreadable('missing-opening', found, EXPECTED_OPENING);
  }

  private acceptTitle(words: Words, line: number): PreambleLine | Unreadable {
    if (!this.allowsTitles) return this.missingHeaderError(quoteWords(words));
    if (this.titles.length === MAX_TITLES)
      return this.missingHeaderError(`more than ${MAX_TITLES} lines of other text`);
    this.titles.push({ words, line });
    return { kind: 'title' };
  }

  private acceptHeader(words: Words): PreambleLine | Unreadable {
    const digits = words[0]!;
    const count = Number(digits);
    if (!/^\d+$/.test(digits) || count < MIN_PLAYERS || count > MAX_PLAYERS) {
      const expected = `a whole number of players from ${MIN_PLAYERS} to ${MAX_PLAYERS}`;
      return unreadable('bad-player-count', quote(digits), expected);
    }
    this.playerCount = count;
    return { kind: 'header', text: `${count} players` };
  }

  private acceptName(words: Words): PreambleLine | Unreadable {
    if (words.length > 1) {
      if (belongsAfterNames(words)) return this.tooFewNamesError(quoteWords(words));
      return unreadable('bad-name', quoteWords(words), 'a name of one word');
    }
    const name = readName(words[0]!);
    if (isUnreadable(name)) return name;
    const earlierName = this.namesByKey.get(nameKey(name));
    if (earlierName !== undefined) {
      const expected = `a name other than ${quote(earlierName)} (letter case does not count)`;
      return unreadable('duplicate-name', quoteWords(words), expected);
    }
    this.namesByKey.set(nameKey(name), name);
    return { kind: 'name', text: name };
  }

  private acceptSetting(name: keyof Settings, words: Words): PreambleLine | Unreadable {
    if (name in this.settings)
      return unreadable('bad-setting', `a second "${name}" line`, 'each setting once');
    const setting = readSetting(name, words, this.knownRules);
    if (!isUnreadable(setting)) this.settings = { ...this.settings, ...setting.value };
    return setting;
  }

  private acceptOpening(words: Words): Opening | Unreadable {
    const { settings } = this;
    const players = [...this.namesByKey.values()];
    const card = readOpeningCard(words, players, settings);
    return isUnreadable(card) ? card : { kind: 'opening', players, settings, card };
  }

  /**
   * If one of the titles looks like a misspelt header, such as `3 playres`, the error points at
   * that line.
   */
  private missingHeaderError(found: string): Unreadable {
    const misspeltHeader = this.titles.find(({ words }) =>
      words.some((word) => isTypoOf(word, 'players')),
    );
    if (!misspeltHeader) return unreadable('missing-header', found, EXPECTED_HEADER);
    const { words, line } = misspeltHeader;
    return { ...unreadable('missing-header', quoteWords(words), EXPECTED_HEADER), line };
  }

  private tooFewNamesError(found: string): Unreadable {
    const expected = `name ${this.namesByKey.size + 1} of the ${this.playerCount} that the header announces`;
    return unreadable('too-few-names', found, expected);
  }
}

/** Whether a line looks like an action, a setting or a card. */
const belongsAfterNames = (words: Words): boolean =>
  isKeyword(words[0]) || settingOf(words) !== undefined || !isUnreadable(readCard(words));
