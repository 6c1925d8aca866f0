import { bundle } from './bundle.mjs';

export default () =>
  bundle('server/src/main.ts', 'dist/rulescope.js', { banner: { js: '#!/usr/bin/env node' } });
