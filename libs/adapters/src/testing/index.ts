export { describeContestant } from './contestant.js';
export { describeGameStore } from './game-store.js';
export { describeLogReader } from './log-reader.js';
export { describeMoveSource } from './move-source.js';
export { describeOutputSink, type SinkUnderTest } from './output-sink.js';
export { describeProgramUnderTest } from './program.js';
export { describeRoomNotifier, type NotifierUnderTest } from './room-notifier.js';
export { describeRoomStore } from './room-store.js';
export { describeSequenceSource } from './sequence-source.js';
