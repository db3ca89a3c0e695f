// On Node 20, Nx needs a compiler to load a plugin in TypeScript. This loads it with tsx.
/* global module, __filename */
module.exports = module.require('tsx/cjs/api').require('./plugin.ts', __filename);
