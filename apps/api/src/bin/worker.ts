import workerpool from 'workerpool';
import { JOBS } from '../workers/jobs.js';

workerpool.worker(JOBS);
