// Nx cannot load TypeScript on Node 20 without another compiler, and tsx is here already.
/* global module, __filename */
module.exports = module.require('tsx/cjs/api').require('./app.ts', __filename).addApp;
