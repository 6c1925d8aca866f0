import type { Command } from 'commander';

export function addGuardCommands(program: Command): void {
  void program;
}
