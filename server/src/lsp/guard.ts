import type { ServerContext } from './context';

export function serveGuard(context: ServerContext): void {
  void context;
}
