// The prompts of `capoccione --up-to N`. Their wording must not reveal a later requirement.
import {
  BOARDS,
  displayReply,
  MODES,
  type Refusal,
  type StepGame,
} from '@arbitro/domain-capoccione';
import type { Prompts } from '../host/prompts.js';
import type { TextStyle } from '../host/terminal.js';
import { suggestCommand } from './advice.js';
import { explainHiddenSecret, howToType, isHelpRequest, isQuitRequest } from './typing-help.js';

function askCurrentPlayer(
  { turn, mode, wrongBets }: StepGame,
  prompts: Prompts,
): Promise<string | undefined> {
  if (turn === 'ignaro') return prompts.ask('Ignaro, your move', '"arrenditi" gives up');
  const secret = `a ${wrongBets > 0 ? 'new ' : ''}secret of ${MODES[mode].length} pegs (R N V G)`;
  const alternative = turn === 'either' ? ", or nothing to keep the factory's" : '';
  return prompts.askHidden(`Mastro, type ${secret}${alternative}`);
}

/**
 * Asks for the next line, and answers requests for help. Returns undefined if the players leave.
 */
export async function askLine(game: StepGame, prompts: Prompts): Promise<string | undefined> {
  const typed = await askCurrentPlayer(game, prompts);
  if (typed === undefined || isQuitRequest(typed)) return undefined;
  if (!isHelpRequest(typed)) return typed;
  prompts.show(
    `"arrenditi" gives up, and "quit" leaves. For a sequence: ${howToType(BOARDS[game.mode])}`,
  );
  return askLine(game, prompts);
}

export function showRefusal(
  refusal: Refusal,
  typed: string,
  { turn, mode }: StepGame,
  prompts: Prompts,
): void {
  if (turn !== 'ignaro') prompts.warn(explainHiddenSecret(refusal, BOARDS[mode]));
  else
    prompts.warn(suggestCommand(refusal, typed, ['arrenditi', 'help', 'quit']) ?? refusal.message);
}

export function showReply(reply: string | undefined, prompts: Prompts, style: TextStyle): void {
  if (reply === undefined) return;
  prompts.show(reply === '' ? style.dim('(an empty reply)') : style.bold(displayReply(reply)));
}
