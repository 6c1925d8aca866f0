export const NAME = 'Copilot CLI';
