export { nextBotAction, type Bot } from './dealer/bots.js';
export { dealMatch, dealRound, takeAction } from './dealer/dealer.js';
export { createBot } from './dealer/house-bot.js';
export type { Match, MatchOptions, MatchUpdate } from './dealer/match.js';
export { describeEvent } from './dealer/news.js';
export { viewMatch, type MatchView } from './dealer/view.js';
export { formatAction, type Action } from './game/action.js';
export { COLOURS, DECK, FACES, formatCard, heldAs, pointsOf } from './game/card.js';
export type { Card, Colour, Face, HeldCard } from './game/card.js';
export type { Change, GameEvent } from './game/events.js';
export type { FaultCode } from './game/fault-kinds.js';
export type { Fault } from './game/fault.js';
export { formatMove, type Move } from './game/move.js';
export { checkAction, checkMove, openTable, playAction, playMove } from './game/play.js';
export type { ActionOutcome, MoveOutcome } from './game/play.js';
export {
  chooseRules,
  DECK_RULES,
  MATCH_RULES,
  PRESETS,
  RULE_NAMES,
  RULE_SUMMARIES,
} from './game/rule-set.js';
export type { PresetName, RuleChoice, RuleName, RuleSet } from './game/rule-set.js';
export type { Verdict } from './game/rule.js';
export type { LastMove, MatchSettings, Table } from './game/table.js';
export { parseAction, parseCard, parseHand, parseMove } from './log/grammar.js';
export type { LogRules } from './log/judge.js';
export type { LogError, LogErrorCode } from './log/log-error.js';
export type { LogWarning } from './log/reading.js';
export { Referee, type LineOutcome } from './log/referee.js';
export { replayLog, replayMatch, tableAt } from './log/replay.js';
export type { MatchReplay, MatchStep, Replay, Step } from './log/replay.js';
export type {
  LogReader,
  OutputSink,
  RoomEntry,
  RoomNotifier,
  RoomServices,
  RoomStore,
  StoredRoom,
} from './ports.js';
export type { Refusal, RefusalCode, Result } from './result.js';
export type { Room, RoomOptions } from './rooms/room.js';
export { isRoom } from './rooms/shape.js';
export type { RoomView } from './rooms/view.js';
export { simulateMatch, type MatchSimulationOptions } from './simulator/simulate-match.js';
export { simulateGame, type Simulation, type SimulationOptions } from './simulator/simulate.js';
export { checkLog } from './use-cases/check-log.js';
export { gradeTranscript, type TranscriptOptions } from './use-cases/grade-transcript.js';
export { inferRules, type Inference } from './use-cases/infer-rules.js';
export type { LogOptions } from './use-cases/read-log.js';
export { refereeLog, type RefereeOptions } from './use-cases/referee-log.js';
export type { Report, ReportedFault } from './use-cases/report.js';
export { Rooms, type Seated } from './use-cases/rooms.js';
