import type { RoomEvent } from '@arbitro/domain-uno';
import { Type } from 'typebox';
import { named } from '../http/named-schemas.js';
import { integer, StringOrNull } from '../http/schema-helpers.js';
import { Card } from './player-schemas.js';

/** The fields of each kind of event, for the OpenAPI document. */
const FIELDS_BY_KIND = [
  { kinds: ['dealt'], fields: 'round, player, card' },
  { kinds: ['played'], fields: 'player, card, cards' },
  { kinds: ['drew'], fields: 'player, count, cards' },
  { kinds: ['penalty-waiting'], fields: 'count' },
  { kinds: ['caught'], fields: 'player, by' },
  { kinds: ['challenged'], fields: 'player, accused, outcome' },
  { kinds: ['swapped'], fields: 'player, other' },
  { kinds: ['scored'], fields: 'player, points, total' },
  { kinds: ['passed-over', 'passed', 'called', 'won', 'match-won'], fields: 'player' },
  {
    kinds: ['sat-down', 'queued', 'left', 'bot-took-seat', 'came-back', 'clock-ran-out'],
    fields: 'player',
  },
  { kinds: ['ended'], fields: 'by, winner' },
  { kinds: ['bots-stopped'], fields: 'code, reason' },
  { kinds: ['reversed', 'rotated'], fields: 'none' },
] as const;

type DocumentedKind = (typeof FIELDS_BY_KIND)[number]['kinds'][number];
type KindNeverInNews = 'turn' | 'showed' | 'gave-back' | 'swap-owed' | 'received' | 'joined';
type MustBeEmpty<Kinds extends never> = Kinds;

/** This stops compiling when the domain gains a kind of event that neither list above has. */
export type UnlistedKind = MustBeEmpty<
  Exclude<RoomEvent['kind'], DocumentedKind | KindNeverInNews>
>;

const FIELD_LINES = FIELDS_BY_KIND.map(({ kinds, fields }) => `- ${kinds.join(', ')}: ${fields}`);

export const TableEvent = named(
  'TableEvent',
  Type.Object(
    {
      kind: Type.String({ description: 'Later releases may add kinds' }),
      player: Type.Optional(Type.String()),
      card: Type.Optional(Card),
      cards: Type.Optional(integer("The size of the player's hand afterwards")),
      count: Type.Optional(integer('The cards that were drawn, or are waiting')),
      round: Type.Optional(Type.Integer()),
      by: Type.Optional({ ...StringOrNull, description: 'Who caught, or ended the match' }),
      accused: Type.Optional(Type.String()),
      outcome: Type.Optional(Type.Enum(['won', 'lost'], { type: 'string' })),
      other: Type.Optional(Type.String()),
      points: Type.Optional(integer('Scored in this round')),
      total: Type.Optional(Type.Integer()),
      winner: Type.Optional(StringOrNull),
      code: Type.Optional(Type.String({ description: 'endless-round, rule-failed or no-way-on' })),
      reason: Type.Optional(Type.String()),
    },
    { description: ['The fields of each kind:', ...FIELD_LINES].join('\n') },
  ),
);
