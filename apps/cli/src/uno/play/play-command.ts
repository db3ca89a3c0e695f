import { UseCases } from '@arbitro/adapters/inversify';
import { RULE_NAMES, RuleError } from '@arbitro/domain-uno';
import type { Level, Result, Rooms, RoomView, RuleChoice, Seated, Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { basename, dirname } from 'node:path';
import type { Files } from '../../host/files.js';
import { Host } from '../../host/identifiers.js';
import type { Prompts } from '../../host/prompts.js';
import { isInteractive, printable, type Terminal } from '../../host/terminal.js';
import { ExitStatus, Messages } from '../../messages.js';
import { CARRY_ON, chooseAction, shouldAskPlayer } from './choose-action.js';
import { drawHelp, drawWelcome } from './help-view.js';
import { PlayServices } from './play-services.js';
import { drawNews, drawTable } from './table-view.js';

/** The pause before each action of a bot. */
const PACE_MS = 600;

interface Options extends RuleChoice {
  readonly name: string;
  readonly bots: number;
  readonly level?: Level;
  readonly points: number;
  readonly seed?: number;
  readonly save?: string;
}

/** The player can pick only legal actions, so a refusal means a broken house rule or a bug. */
function valueOrThrow<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  const { code, message } = result.refusal;
  if (code === 'rule-failed' || code === 'no-way-on') throw new RuleError(code, message);
  throw new Error(message);
}

/** If an action that the view has listed is refused, a team's rule has changed its answer. */
function viewAfterAction(result: Result<RoomView>, { rules }: RoomView): RoomView {
  const teamRules = rules.filter((name) => !RULE_NAMES.includes(name));
  if (result.ok || teamRules.length === 0) return valueOrThrow(result);
  const problem = `it allowed an action that is now refused (${result.refusal.message})`;
  throw new RuleError('rule-failed', `the rule ${teamRules.join(' or ')} failed: ${problem}`);
}

/** A house rule can leave the match with no way to go on. */
function throwIfStopped(view: RoomView, news: RoomView['news']): void {
  if (view.stopped) throw new RuleError('no-way-on', view.stopped);
  const latest = news.at(-1);
  if (latest?.event?.kind === 'bots-stopped') throw new RuleError('no-way-on', latest.text);
}

/** `uno play` plays a match between a person at a terminal and bots, in a room kept in memory. */
@injectable()
export class PlayCommand {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(UseCases.Rooms) private readonly rooms: Rooms,
    @inject(PlayServices) private readonly services: PlayServices,
    @inject(Host.LoadPrompts) private readonly loadPrompts: () => Promise<Prompts>,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Host.Files) private readonly files: Files,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(options: Options): Promise<number> {
    const { name, bots, level, points, seed, save } = options;
    const { style } = this.terminal;
    if (!isInteractive(this.terminal))
      return this.messages.fail(
        'uno: play needs a terminal; "uno simulate --points 500" writes a match between bots',
      );
    if (save !== undefined && this.files.size(save) !== undefined)
      return this.messages.fail(`${save}: it already exists; choose another --save`);
    if (seed !== undefined) this.services.useSeed(seed);
    const opened = await this.rooms.open(name, {
      bots,
      level,
      points,
      rules: this.uno.chooseRules(options),
      pace: PACE_MS,
    });
    if (!opened.ok) return this.messages.fail(`uno: ${opened.refusal.message}`);

    const prompts = await this.loadPrompts();
    prompts.begin(style.inverse(style.bold(' Uno ')));
    prompts.show(drawWelcome(opened.value.room, this.uno.rules, style));
    try {
      await this.playMatch(opened.value, prompts);
    } catch (error) {
      throw error instanceof RuleError ? (this.services.ruleFailure ?? error) : error;
    } finally {
      if (save !== undefined) await this.saveLog(opened.value.room.id, save);
    }
    prompts.end(
      save === undefined ? 'Thanks for playing!' : 'The log is saved. Thanks for playing!',
    );
    return ExitStatus.ok;
  }

  private async saveLog(roomId: string, path: string): Promise<void> {
    let text = '';
    for await (const chunk of valueOrThrow(await this.rooms.log(roomId))) text += chunk;
    await this.files.createAll(dirname(path), [{ name: basename(path), text }]);
  }

  /** Plays until the match ends or the player leaves. */
  private async playMatch({ token, room }: Seated, prompts: Prompts): Promise<void> {
    const { style } = this.terminal;
    let lastShownId = room.news.at(-1)!.id;
    let view: RoomView | undefined = valueOrThrow(await this.rooms.deal(room.id, token));
    while (view) {
      const news = view.news.filter(({ id }) => id > lastShownId);
      lastShownId = view.news.at(-1)!.id;
      if (news.length > 0)
        prompts.show(news.map(({ text }) => drawNews(printable(text), style)).join('\n'));
      throwIfStopped(view, news);
      view =
        view.status === 'playing'
          ? await this.playOneAction(view, token, prompts)
          : await this.finishRound(view, token, prompts);
    }
  }

  /** Lets the player or a bot act. Returns the new view, or undefined if the player leaves. */
  private async playOneAction(
    view: RoomView,
    token: string,
    prompts: Prompts,
  ): Promise<RoomView | undefined> {
    const { style } = this.terminal;
    if (view.turn === view.you!.name) prompts.show(drawTable(view, style));
    const action = shouldAskPlayer(view)
      ? await chooseAction(view, prompts, style, drawHelp(view, this.uno.rules, style))
      : CARRY_ON;
    if (action === undefined) return undefined;
    if (action !== CARRY_ON)
      return viewAfterAction(await this.rooms.act(view.id, token, action), view);

    if (!(await prompts.pause(PACE_MS))) return undefined;
    // A bot whose pause has passed acts when the room is next read.
    this.services.advanceClock(PACE_MS);
    return valueOrThrow(await this.rooms.find(view.id, token));
  }

  /** Shows the scores. Returns the view of the next round, or undefined if there is none. */
  private async finishRound(
    view: RoomView,
    token: string,
    prompts: Prompts,
  ): Promise<RoomView | undefined> {
    const { drawScores } = await import('./scores-view.js');
    prompts.show(drawScores(view, this.terminal.style));
    const playsOn = view.status !== 'over' && (await prompts.confirm('Deal the next round?'));
    return playsOn ? valueOrThrow(await this.rooms.deal(view.id, token)) : undefined;
  }
}
