export const QUESTIONS: { question: string; args: string[]; needsConversation?: boolean; inEditor: string }[];
