// What the terminal games share about typed input: the words for help and for leaving, and the
// advice.
import { COLOURS } from '@arbitro/domain-capoccione';

export const isHelpRequest = (typed: string): boolean => /^\s*(help|h|\?|--help)\s*$/i.test(typed);
export const isQuitRequest = (typed: string): boolean => /^\s*(quit|exit|q|esci)\s*$/i.test(typed);

const COLOUR_NAMES = COLOURS.map(({ initial, name, english }) => `${initial} ${name} (${english})`);
export const HOW_TO_TYPE = `Use names or Italian initials:\n${COLOUR_NAMES.join(', ')}.`;

/**
 * The usual message for an unknown colour quotes the input, which would reveal most of a secret.
 */
export const UNKNOWN_COLOUR_IN_SECRET = `One of those is not a colour. ${HOW_TO_TYPE}`;
