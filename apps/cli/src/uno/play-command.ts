import { Ports } from '@arbitro/adapters/inversify';
import { seededRandom } from '@arbitro/adapters/random';
import { chooseRules, Rooms } from '@arbitro/domain-uno';
import type {
  Result,
  RoomNotifier,
  RoomServices,
  RoomStore,
  RoomView,
  RuleChoice,
  Seated,
} from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { basename, dirname } from 'node:path';
import type { Files } from '../host/files.js';
import { Host } from '../host/identifiers.js';
import type { Prompts } from '../host/prompts.js';
import type { Terminal } from '../host/terminal.js';
import { Messages, Status } from '../messages.js';
import { CARRY_ON, chooseAction, hasChoice } from './choose-action.js';
import { drawNews, drawScores, drawTable } from './views/table.js';

const PACE_MS = 600;

interface Options extends RuleChoice {
  readonly name: string;
  readonly bots: number;
  readonly points: number;
  readonly seed?: number;
  readonly save?: string;
}

/** The player picks only listed actions, so a refusal is a bug. */
function valueOf<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Error(result.refusal.message);
}

/** `uno play` */
@injectable()
export class UnoPlayCommand {
  /** The room's clock stands still while the player thinks. */
  private time = 0;

  constructor(
    @inject(Ports.RoomStore) private readonly store: RoomStore,
    @inject(Ports.RoomNotifier) private readonly notifier: RoomNotifier,
    @inject(Ports.RoomServices) private readonly services: RoomServices,
    @inject(Host.LoadPrompts) private readonly loadPrompts: () => Promise<Prompts>,
    @inject(Host.Terminal) private readonly terminal: Terminal,
    @inject(Host.Files) private readonly files: Files,
    @inject(Messages) private readonly messages: Messages,
  ) {}

  async run(options: Options): Promise<number> {
    const { name, bots, points, seed, save } = options;
    const { input, output, paint } = this.terminal;
    if (!input || !output)
      return this.messages.fail(
        'uno: play needs a terminal; "uno simulate --points 500" writes a match between bots',
      );
    if (save !== undefined && this.files.size(save) !== undefined)
      return this.messages.fail(`${save}: it already exists; choose another --save`);
    const random = seed === undefined ? this.services.random : seededRandom(seed);
    const rooms = new Rooms(this.store, this.notifier, {
      ...this.services,
      random,
      now: () => this.time,
    });
    const opened = await rooms.open(name, {
      bots,
      points,
      rules: chooseRules(options),
      pace: PACE_MS,
    });
    if (!opened.ok) return this.messages.fail(`uno: ${opened.refusal.message}`);

    const prompts = await this.loadPrompts();
    prompts.begin(paint.inverse(paint.bold(' Uno ')));
    prompts.show(
      `First to ${points} points. Rules: ${opened.value.room.rules.join(', ')}.\nArrows choose, Enter plays, Ctrl-C leaves.`,
    );
    await this.play(rooms, opened.value, prompts);
    if (save !== undefined) {
      let text = '';
      for await (const chunk of valueOf(await rooms.log(opened.value.room.id))) text += chunk;
      await this.files.createAll(dirname(save), [{ name: basename(save), text }]);
    }
    prompts.end(
      save === undefined ? 'Thanks for playing!' : 'The log is saved. Thanks for playing!',
    );
    return Status.ok;
  }

  private async play(rooms: Rooms, { token, room }: Seated, prompts: Prompts): Promise<void> {
    const { paint } = this.terminal;
    let told = room.news.at(-1)!.id;
    let view: RoomView = valueOf(await rooms.deal(room.id, token));
    for (;;) {
      const news = view.news.filter(({ id }) => id > told);
      told = view.news.at(-1)!.id;
      if (news.length > 0) prompts.show(news.map(({ text }) => drawNews(text, paint)).join('\n'));
      if (view.status !== 'playing') {
        prompts.show(drawScores(view, paint));
        if (view.status === 'over' || !(await prompts.confirm('Deal the next round?'))) return;
        view = valueOf(await rooms.deal(room.id, token));
        continue;
      }
      if (view.turn === view.you!.name) prompts.show(drawTable(view, paint));
      const action = hasChoice(view) ? await chooseAction(view, prompts, paint) : CARRY_ON;
      if (action === undefined) return;
      if (action === CARRY_ON) {
        if (!(await prompts.pause(PACE_MS))) return;
        this.time += PACE_MS;
      }
      view = valueOf(
        await (action === CARRY_ON
          ? rooms.find(room.id, token)
          : rooms.act(room.id, token, action)),
      );
    }
  }
}
