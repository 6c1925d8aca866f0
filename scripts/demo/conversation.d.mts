export function playConversation(
  workspace: string,
  configFolder: string,
  options?: { rounds?: number },
): string;
