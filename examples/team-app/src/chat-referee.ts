import { Ports, UseCases, type RefereeLog } from '@arbitro/adapters/inversify';
import { PRESETS, type LogReader } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';

/** The team's own code. It knows ports and use cases, and no adapter. */
@injectable()
export class ChatReferee {
  constructor(
    @inject(Ports.LogReader) private readonly log: LogReader,
    @inject(UseCases.RefereeLog) private readonly refereeLog: RefereeLog,
  ) {}

  async run(): Promise<void> {
    const error = await this.refereeLog(this.log, { rules: PRESETS.official });
    if (error) throw new Error(`message ${error.line}: ${error.message}`);
  }
}
