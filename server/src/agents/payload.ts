/** A file that is part of a skill, a template or a test's input: no agent is started there, and it is not addressed to one. */
export const isPayload = (path: string): boolean =>
  /(^|\/)(skills|templates?|fixtures?|__fixtures__|testdata|vendor|third_party|node_modules)\//.test(path);
