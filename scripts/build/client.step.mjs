import { bundle } from './bundle.mjs';

export default () => bundle('client/src/extension.ts', 'dist/extension.js', { external: ['vscode'] });
