import { UseCases } from '@arbitro/adapters/inversify';
import { RuleError } from '@arbitro/domain-uno';
import type { Level, Result, Rooms, RoomView, RuleChoice, Seated, Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { basename, dirname } from 'node:path';
import type { Files } from '../host/files.js';
import { Host } from '../host/identifiers.js';
import type { Prompts } from '../host/prompts.js';
import { isInteractive, printable, type Terminal } from '../host/terminal.js';
import { Messages, ExitStatus } from '../messages.js';
import { CARRY_ON, chooseAction, hasChoice } from './choose-action.js';
import { PlayServices } from './play-services.js';
import { drawNews, drawScores, drawTable } from './views/table.js';

const PACE_MS = 600;

interface Options extends RuleChoice {
  readonly name: string;
  readonly bots: number;
  readonly level?: Level;
  readonly points: number;
  readonly seed?: number;
  readonly save?: string;
}

/** The player picks only listed actions, so a refusal is a house rule's doing, or a bug. */
function valueOf<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  const { code, message } = result.refusal;
  throw code === 'rule-failed' || code === 'no-way-on'
    ? new RuleError(code, message)
    : new Error(message);
}

/** `uno play` */
@injectable()
export class UnoPlayCommand {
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
    const { rooms, terminal } = this;
    const { style } = terminal;
    if (!isInteractive(terminal))
      return this.messages.fail(
        'uno: play needs a terminal; "uno simulate --points 500" writes a match between bots',
      );
    if (save !== undefined && this.files.size(save) !== undefined)
      return this.messages.fail(`${save}: it already exists; choose another --save`);
    if (seed !== undefined) this.services.seed(seed);
    const opened = await rooms.open(name, {
      bots,
      level,
      points,
      rules: this.uno.chooseRules(options),
      pace: PACE_MS,
    });
    if (!opened.ok) return this.messages.fail(`uno: ${opened.refusal.message}`);

    const prompts = await this.loadPrompts();
    prompts.begin(style.inverse(style.bold(' Uno ')));
    prompts.show(
      `First to ${points} points. Rules: ${opened.value.room.rules.join(', ')}.\nArrows choose, Enter plays, Ctrl-C leaves.`,
    );
    try {
      await this.play(opened.value, prompts);
    } finally {
      if (save !== undefined) await this.save(opened.value.room.id, save);
    }
    prompts.end(
      save === undefined ? 'Thanks for playing!' : 'The log is saved. Thanks for playing!',
    );
    return ExitStatus.ok;
  }

  private async save(id: string, path: string): Promise<void> {
    let text = '';
    for await (const chunk of valueOf(await this.rooms.log(id))) text += chunk;
    await this.files.createAll(dirname(path), [{ name: basename(path), text }]);
  }

  private async play({ token, room }: Seated, prompts: Prompts): Promise<void> {
    const { rooms } = this;
    const { style } = this.terminal;
    let told = room.news.at(-1)!.id;
    let view: RoomView = valueOf(await rooms.deal(room.id, token));
    for (;;) {
      const news = view.news.filter(({ id }) => id > told);
      told = view.news.at(-1)!.id;
      if (news.length > 0)
        prompts.show(news.map(({ text }) => drawNews(printable(text), style)).join('\n'));
      if (view.stopped) throw new RuleError('no-way-on', view.stopped);
      const last = news.at(-1);
      if (last?.event?.kind === 'bots-stopped') throw new RuleError('no-way-on', last.text);
      if (view.status !== 'playing') {
        prompts.show(drawScores(view, style));
        if (view.status === 'over' || !(await prompts.confirm('Deal the next round?'))) return;
        view = valueOf(await rooms.deal(room.id, token));
        continue;
      }
      if (view.turn === view.you!.name) prompts.show(drawTable(view, style));
      const action = hasChoice(view) ? await chooseAction(view, prompts, style) : CARRY_ON;
      if (action === undefined) return;
      if (action !== CARRY_ON) {
        view = valueOf(await rooms.act(room.id, token, action));
        continue;
      }
      if (!(await prompts.pause(PACE_MS))) return;
      this.services.letPass(PACE_MS);
      view = valueOf(await rooms.find(room.id, token));
    }
  }
}
