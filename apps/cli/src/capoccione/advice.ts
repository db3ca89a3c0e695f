// Adds what the user probably meant to the message for a refused sequence.
import { findBoardsFor, playGame } from '@arbitro/domain-capoccione';
import type {
  Capoccione,
  GameView,
  Move,
  PlayOptions,
  Refusal,
  RefusalCode,
} from '@arbitro/domain-capoccione';
import { findMeantWord } from '../typos.js';

const SEQUENCE_REFUSALS: readonly RefusalCode[] = [
  'unknown-colour',
  'wrong-length',
  'repeated-colour',
];

/** Returns a message that suggests a command, if the refused text looks like a typo of one. */
export function suggestCommand(
  { code }: Refusal,
  typed: string,
  commands: readonly string[],
): string | undefined {
  if (code !== 'unknown-colour') return undefined;
  const command = findMeantWord(typed, commands);
  return command && `"${typed.trim()}" is not a bet or a command; did you mean "${command}"?`;
}

/** The refusal's message, followed by the named boards on which the refused text is a sequence. */
export function withFittingBoards({ code, message }: Refusal, typed: string | undefined): string {
  if (typed === undefined || !SEQUENCE_REFUSALS.includes(code)) return message;
  const options = findBoardsFor(typed).map((name) => `--board ${name}`);
  return options.length === 0 ? message : `${message}; it would fit ${options.join(' or ')}`;
}

interface AdviceOptions extends PlayOptions {
  /** The commands that this input understands besides the moves, such as "quit". */
  readonly otherCommands?: readonly string[];
  readonly onRefusal: (refusal: Refusal) => void | Promise<void>;
}

/** Works like `playGame`, but the message for a refused bet suggests a command or a board. */
export function playWithAdvice(
  capoccione: Capoccione,
  game: GameView,
  { ignaro, onRefusal, otherCommands = [], ...options }: AdviceOptions,
): Promise<GameView> {
  const commands = ['arrenditi', 'surrender', 'aiuto', 'hint', ...otherCommands];
  let lastMove: Move | undefined;
  return playGame(capoccione, game, {
    ...options,
    ignaro: { next: async (position) => (lastMove = await ignaro.next(position)) },
    onRefusal(refusal) {
      if (lastMove?.kind !== 'bet') return onRefusal(refusal);
      const typed = lastMove.sequence;
      const message = suggestCommand(refusal, typed, commands) ?? withFittingBoards(refusal, typed);
      return onRefusal({ ...refusal, message });
    },
  });
}
