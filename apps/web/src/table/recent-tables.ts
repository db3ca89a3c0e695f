// The browser stores a summary of each table, for the links that lead back to it. The page does not
// ask the server instead, because looking at an unfinished table makes its move clock run.
import type { RoomView } from '@arbitro/domain-uno';
import { tablesWithSeat } from './seat-tokens.js';
import { storedByTable } from './stored-by-table.js';
import { yourNameAt } from './table-queries.js';

/** A table as this browser last saw it. */
export interface TableSummary {
  readonly status: RoomView['status'];
  readonly round: number;
  /** The names of the other players. */
  readonly others: readonly string[];
  /** When the table was seen, by `Date.now()`. */
  readonly at: number;
}

interface UnfinishedTable {
  readonly id: string;
  readonly summary?: TableSummary;
}

const summaries = storedByTable<TableSummary>('arbitro.tables.1', (summary) =>
  Array.isArray(summary?.others),
);

export function saveTableSummary(table: RoomView): void {
  const { id, status, round, players } = table;
  const yourName = yourNameAt(table);
  const others = players.map(({ name }) => name).filter((name) => name !== yourName);
  if (yourName) {
    summaries.set(id, { status, round, others, at: Date.now() });
  } else if (summaries.get(id)) {
    // The user had a seat here and has lost it, so the table is over for them.
    summaries.set(id, { status: 'over', round, others, at: 0 });
  }
}

/** Returns the user's tables that were not over when they were last seen, the latest first. */
export function unfinishedTables(): UnfinishedTable[] {
  const seatedIds = tablesWithSeat();
  const tables = [...summaries.all()]
    .map(([id, summary]) => ({ id, summary }))
    .filter(({ id, summary }) => seatedIds.includes(id) && summary.status !== 'over');
  // Release dff98b0 stored no summaries, and offered a link to the latest seat. That link stays.
  const [latestId] = seatedIds;
  if (latestId !== undefined && !summaries.get(latestId)) return [{ id: latestId }, ...tables];
  return tables;
}

/** Returns the user's tables that they saw finished after a time, the latest first. */
export function tablesFinishedSince(time: number): { id: string; summary: TableSummary }[] {
  const seatedIds = tablesWithSeat();
  return [...summaries.all()]
    .map(([id, summary]) => ({ id, summary }))
    .filter(
      ({ id, summary }) => seatedIds.includes(id) && summary.status === 'over' && summary.at > time,
    );
}
