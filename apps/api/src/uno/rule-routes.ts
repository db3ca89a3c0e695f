import { UseCases } from '@arbitro/adapters/inversify';
import type { Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import type { App, Routes } from '../http/app.js';
import { errorResponses } from '../http/problem-schema.js';
import { createRuleSchema, OfferedRules } from './rule-schemas.js';

@injectable()
export class RuleRoutes implements Routes {
  readonly schemas: readonly object[];

  constructor(@inject(UseCases.Uno) private readonly uno: Uno) {
    this.schemas = [createRuleSchema(uno.rules)];
  }

  register(app: App): void {
    app.get(
      '/v1/uno/rules',
      {
        schema: {
          tags: ['Uno'],
          operationId: 'listRules',
          summary: 'List the rules that this server knows',
          response: { 200: OfferedRules, ...errorResponses() },
        },
      },
      async () => ({ rules: this.uno.rules }),
    );
  }
}
