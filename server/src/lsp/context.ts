import type { CancellationToken, Connection } from 'vscode-languageserver';
import type { ScanControl } from '../evidence/scan/scanner';
import type { PageOptions } from '../features/page';
import type { Requests } from '../protocol';
import type { Roots } from './roots';
import { untilCancelled } from './cancellation';
import type { EditTarget } from './to-protocol';

/** What every handler needs. */
export interface ServerContext {
  connection: Connection;
  roots: Roots;
  /** The commands that the client said it has. */
  clientCommands: readonly string[];
  /** @param asked The URI that the request came from, which wins if a file is open under two names. */
  editTarget(asked?: string): EditTarget;
}

/** Answers one of our own requests, with the types that the protocol gives it. */
export function onRequest<Method extends keyof Requests>(
  { connection }: ServerContext,
  method: Method,
  handler: (
    params: Requests[Method][0],
    cancellation: CancellationToken,
  ) => Requests[Method][1] | Promise<Requests[Method][1]>,
): void {
  connection.onRequest<unknown, unknown>(method, handler);
}

/** Answers a request that may take long. The client can cancel it, and other requests are answered meanwhile. */
export function onSlowRequest<Method extends keyof Requests>(
  context: ServerContext,
  method: Method,
  handler: (params: Requests[Method][0], control: ScanControl) => Promise<Requests[Method][1]>,
): void {
  onRequest(context, method, (params, cancellation) =>
    untilCancelled(cancellation, (control) => handler(params, control)),
  );
}

export const webviewOptions = ({ roots }: ServerContext, nonce: string): PageOptions => ({
  nonce,
  linkTo: roots.uris.toUri,
  inWebview: true,
});
