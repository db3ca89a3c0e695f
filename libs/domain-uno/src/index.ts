export { createBot, LEVELS, type Level } from './bots/levels.js';
export {
  checkMove,
  formatMove,
  parseMove,
  playMove,
  type MoveOutcome,
} from './compat/move-functions.js';
export { replayLog, tableAt, type Replay, type Step } from './compat/replay-log.js';
export type { Bot, BotAction } from './dealer/next-bot-action.js';
export type { Choice } from './dealer/choice.js';
export type { PlayoutRecord } from './dealer/mutable-match.js';
export type { Match, MatchOptions, MatchUpdate } from './dealer/match.js';
export { describeEvent } from './dealer/describe-event.js';
export { Playout } from './dealer/playout.js';
export type { Random } from './dealer/random.js';
export type { ListedChoice, MatchView, OwnView, PlayerView } from './dealer/match-view.js';
export { formatAction, type Action, type Join, type LogAction, type Move } from './game/action.js';
export { COLOURS, DECK, FACES, formatCard, heldAs, pointsOf, waysToLay } from './game/card.js';
export type { Card, Colour, Face, HeldCard } from './game/card.js';
export type { Change, GameEvent } from './game/events.js';
export type { FaultCode } from './game/faults/fault-codes.js';
export type { Verdict } from './game/faults/fault-kind.js';
export type { Fault } from './game/faults/fault.js';
export type { MatchSettings } from './game/match-settings.js';
export type { LastMove, Position } from './game/position.js';
export { defineRule } from './game/rules/house-rule.js';
export type { Attempt, CardEffect, ExcusableCode, HouseRule } from './game/rules/house-rule.js';
export type { MustActFirst } from './game/rules/house-rule.js';
export { RuleError } from './game/rules/rule-error.js';
export { DECK_RULES, MATCH_RULES, PRESETS } from './game/rules/rule-set.js';
export { RULE_NAMES, RULE_SUMMARIES } from './game/rules/rule-set.js';
export type { PresetName, RuleChoice, RuleName, RuleSet } from './game/rules/rule-set.js';
export { whoIsToAct, type Situation, type Table } from './game/table.js';
export { checkAction, chooseRules, openTable, playAction } from './library.js';
export { dealMatch, dealRound, nextBotAction, takeAction, viewMatch } from './library.js';
export { parseAction, parseCard, parseHand, parseLogAction } from './log/grammar.js';
export type { LogError, LogErrorCode } from './log/log-error.js';
export type { LogRules, LogWarning } from './log/log-judge.js';
export { Referee, type LineOutcome } from './log/referee.js';
export { replayMatch, type MatchReplay, type MatchStep } from './log/replay.js';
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
export type { BotKinds } from './rooms/bot-registry.js';
export type { News, RoomEvent } from './rooms/room-events.js';
export type { Room, RoomOptions } from './rooms/room-state.js';
export type { NewBot } from './rooms/seat-changes.js';
export { isRoom } from './rooms/is-room.js';
export type { RoomView } from './rooms/room-view.js';
export { simulateMatch, type MatchSimulationOptions } from './simulator/simulate-match.js';
export {
  simulateGame,
  type Simulation,
  type SimulationOptions,
} from './simulator/simulate-game.js';
export type { ActionOutcome } from './table-actions.js';
export { createUno, type OfferedRule, type Uno } from './uno.js';
export { checkLog } from './use-cases/check-log.js';
export { gradeTranscript, type TranscriptOptions } from './use-cases/grade-transcript.js';
export { inferRules, type Inference } from './use-cases/infer-rules.js';
export type { LogOptions } from './use-cases/read-log.js';
export { refereeLog, type RefereeOptions } from './use-cases/referee-log.js';
export type { Report, ReportedFault } from './use-cases/log-report.js';
export {
  Rooms,
  type FollowOptions,
  type RoomsOptions,
  type Seated,
} from './use-cases/rooms/rooms.js';
