// The entry point of each worker thread. `Workers` calls these jobs by name.
import workerpool from 'workerpool';
import { COACH_JOBS } from '../capoccione/jobs.js';
import { LOG_JOBS } from '../uno/jobs.js';

workerpool.worker({ ...COACH_JOBS, ...LOG_JOBS });
