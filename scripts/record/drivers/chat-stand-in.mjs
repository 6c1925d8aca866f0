// A stand-in for the chat completions API, which Copilot CLI and opencode can both be pointed at.
import { serve, stream } from './stand-in.mjs';

/** `nextCall(messages)` gives the model's call, with any `text` before it, or nothing to end the turn. */
export function serveChat(nextCall) {
  let count = 0;
  return serve((_url, body, response) => {
    const isTurn = body.tools?.length > 0 && body.tool_choice !== 'none';
    const call = isTurn ? nextCall(body.messages) : undefined;
    const toolCall = call && {
      index: 0,
      id: `call_${++count}`,
      type: 'function',
      function: { name: call.name, arguments: JSON.stringify(call.input) },
    };
    const message = call ? { content: call.text, tool_calls: [toolCall] } : { content: 'Nothing of note.' };
    const choices = [
      { delta: { role: 'assistant', ...message } },
      { delta: {}, finish_reason: call ? 'tool_calls' : 'stop' },
    ];
    const chunk = { id: 'chat', object: 'chat.completion.chunk', created: 1, model: body.model };
    stream(
      response,
      choices.map((choice) => ({ ...chunk, choices: [{ index: 0, ...choice }] })),
    );
  });
}
