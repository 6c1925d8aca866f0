export const EXAMPLE_FILE: string;
export const EXAMPLE: Record<string, string>;
export function writeFiles(folder: string, files: Record<string, string>): void;
