// Drives opencode through launch, a read, a compaction and a second read.
import { converse, recordStages } from './acp.mjs';
import { serveChat } from './chat-stand-in.mjs';
import { scenario } from './stand-in.mjs';

const model = { pending: [], last: undefined };
const base = await serveChat((messages) => {
  model.last = messages;
  return model.pending.shift();
});
const config = {
  provider: {
    local: {
      npm: '@ai-sdk/openai-compatible',
      options: { baseURL: `${base}/v1`, apiKey: 'stand-in' },
      models: { 'stand-in': {} },
    },
  },
  model: 'local/stand-in',
  permission: 'allow',
};
const conversation = await converse(
  '/agents/node_modules/opencode-linux-x64/bin/opencode',
  ['acp'],
  {
    OPENCODE_DISABLE_MODELS_FETCH: '1',
    OPENCODE_DISABLE_AUTOUPDATE: '1',
    OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
    OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
    OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
    PWD: scenario.cwd,
  },
  model,
);

await recordStages(conversation, {
  read: { name: 'read', input: { filePath: scenario.file } },
  async compact() {
    for (let turns = 0; turns < 3; turns++) await conversation.turn('Go on. '.repeat(3000));
    await conversation.turn('/compact');
  },
});
