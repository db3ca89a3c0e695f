import preset, { coverage } from '../../jest.preset.js';

export default { ...preset, ...coverage, displayName: 'domain-capoccione' };
