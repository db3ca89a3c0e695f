import { storedValue } from '../storage.js';

/** The name that the user last played under. Forms start with it. */
export const storedPlayerName = storedValue({
  key: 'arbitro.name.1',
  fallback: '',
  validate: (name) => name.trim(),
});
