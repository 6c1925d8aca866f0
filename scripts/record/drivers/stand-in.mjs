// What the drivers share inside the sandbox.
import { once } from 'node:events';
import { appendFileSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';

export const scenario = JSON.parse(readFileSync('/out/scenario.json', 'utf8'));

/** The markers in a request, in order, repeats included. */
export const marks = (request) => JSON.stringify(request).match(/MARK-[a-z0-9-]+/g) ?? [];

/** The size of context to report with some calls. A large one makes the agent compact by itself. */
export const tokensAfter = (calls) => (calls.some(({ fillsContext }) => fillsContext) ? 990_000 : 100);

/** Serves `answer(url, body, response)` on loopback and returns the base URL. */
export async function serve(answer) {
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    appendFileSync('/out/requests.jsonl', `${JSON.stringify({ url: request.url, body })}\n`);
    if (request.method === 'POST') answer(request.url, JSON.parse(body), response);
    else response.writeHead(404).end('{}');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

export function stream(response, events) {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.end(
    events
      .map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`)
      .join(''),
  );
}

/** Ends the process, so the promise never settles. */
export function finish(seen) {
  return new Promise(() => process.stdout.write(JSON.stringify(seen), () => process.exit(0)));
}
