// One requirement's game at a terminal. It gives away no later requirement.
import { displayReply, MODES, type Refusal, type StepGame } from '@arbitro/domain-capoccione';
import type { Prompts } from '../host/prompts.js';
import type { TextStyle } from '../host/terminal.js';
import { ASKS_FOR_HELP, ASKS_TO_LEAVE, HOW_TO_TYPE } from './terminal-players.js';

function ask({ turn, mode, wrongBets }: StepGame, prompts: Prompts): Promise<string | undefined> {
  if (turn === 'ignaro') return prompts.ask('Ignaro, your move', '"arrenditi" gives up');
  const secret = `a ${wrongBets > 0 ? 'new ' : ''}secret of ${MODES[mode].length} colours (R N V G)`;
  const otherwise = turn === 'either' ? ", or nothing to keep the factory's" : '';
  return prompts.askHidden(`Mastro, type ${secret}${otherwise}`);
}

/** Undefined if the players leave. */
export async function askLine(game: StepGame, prompts: Prompts): Promise<string | undefined> {
  const typed = await ask(game, prompts);
  if (typed === undefined || ASKS_TO_LEAVE.test(typed)) return undefined;
  if (!ASKS_FOR_HELP.test(typed)) return typed;
  prompts.show(`"arrenditi" gives up, and "quit" leaves. For a sequence: ${HOW_TO_TYPE}`);
  return askLine(game, prompts);
}

export function warnOf({ code, message }: Refusal, { turn }: StepGame, prompts: Prompts): void {
  // This refusal quotes what Mastro typed, which is nearly the secret.
  const tells = turn !== 'ignaro' && code === 'unknown-colour';
  prompts.warn(tells ? `One of those is not a colour. ${HOW_TO_TYPE}` : message);
}

export function showReply(reply: string | undefined, prompts: Prompts, style: TextStyle): void {
  if (reply === undefined) return;
  prompts.show(reply === '' ? style.dim('(an empty reply)') : style.bold(displayReply(reply)));
}
