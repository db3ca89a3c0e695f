// A scenario is the game behind a case. Each turn brings its own secret, so that any turn can be
// removed and the rest is still a game. That is how a failing case is made smaller.
import type { Mode } from '../game/mode.js';
import type { Sequence } from '../game/sequence.js';
import { rulesAt } from '../steps/requirements.js';
import { newStepGame, playLine, type StepGame } from '../steps/step-game.js';

export const SURRENDER = 'arrenditi';

export interface Turn {
  /**
   * What Mastro types before the move, if the game asks for a secret then. The game must refuse all
   * of these except the last. The list is empty if Mastro sets no secret.
   */
  readonly secrets: readonly Sequence[];
  /** A bet or a surrender. It may come after the end of the game. */
  readonly move: string;
}

export interface Scenario {
  /** The last requirement that applies. */
  readonly upTo: number;
  readonly mode: Mode;
  readonly turns: readonly Turn[];
}

/** A turn that got a reply. */
export interface PlayedTurn extends Turn {
  readonly reply: string;
  readonly gameAfter: StepGame;
}

/** Lists the turns without the secrets that the game does not ask for. */
function turnsAsTyped({ upTo, turns }: Scenario): Turn[] {
  const { restarts } = rulesAt(upTo);
  return turns.map((turn, index) => (index === 0 || restarts ? turn : { ...turn, secrets: [] }));
}

/** The text that a program gets on standard input. */
export function inputOf(scenario: Scenario): string {
  const lines = turnsAsTyped(scenario).flatMap(({ secrets, move }) => [...secrets, move]);
  return `${lines.join('\n')}\n`;
}

/** Plays the turns until the game ends. Returns undefined if they do not fit the scenario's requirement. */
export function playScenario(scenario: Scenario): PlayedTurn[] | undefined {
  const started = newStepGame(scenario.upTo, { mode: scenario.mode });
  if (!started.ok) return undefined;
  let game = started.value;
  const played: PlayedTurn[] = [];
  for (const [index, { secrets, move }] of turnsAsTyped(scenario).entries()) {
    if (game.status !== 'playing') break;
    const gameWithSecret = offerSecrets(game, secrets);
    if (!gameWithSecret) return undefined;
    const answer = playLine(gameWithSecret, move);
    if (!answer.ok) return undefined;
    const { reply } = answer.value;
    game = answer.value.game;
    if (reply !== undefined) played.push({ ...scenario.turns[index]!, reply, gameAfter: game });
  }
  return played;
}

/** Returns undefined unless the game accepts the last secret and refuses all those before it. */
function offerSecrets(game: StepGame, secrets: readonly Sequence[]): StepGame | undefined {
  const last = secrets.at(-1);
  if (last === undefined) return game;
  if (secrets.slice(0, -1).some((secret) => playLine(game, secret).ok)) return undefined;
  const answer = playLine(game, last);
  return answer.ok ? answer.value.game : undefined;
}
