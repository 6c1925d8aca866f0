import type { Hooks } from '../agents/hooks';
import { SCRIPT_FILE } from './files';
import { slashed } from './place';

/** The argument that asks for the decision as JSON with exit 0. PowerShell turns an exit 2 into 1. */
export const JSON_MODE = 'json';
export const CHECKED_NOTHING = 'The Rulescope guard checked nothing';

// A hook's command is a Node program in double quotes, without `$`, `%`, `\`, `"` or a backtick, so that sh,
// PowerShell and cmd read it alike. It looks upwards for the script, but not beyond the repository.
const FIND =
  `const has=fs.existsSync,script=d=>path.join(d,'${SCRIPT_FILE}'),` +
  `find=d=>has(script(d))?script(d):has(path.join(d,'.git'))||d==path.dirname(d)?'':find(path.dirname(d))`;
const FROM_HERE = 'find(process.cwd())';
// Copilot CLI runs Claude Code's hooks too, in some releases without that variable and outside the project.
const FROM_EVENT = "find(JSON.parse(global.hookInput=fs.readFileSync(0,'utf8')).cwd)";

/** What `install` registers. When this changes, `isOurCommand` must go on knowing the line it replaces. */
export function hookCommand({ agent, projectVariable, needsAllow }: Hooks): string {
  const project = `process.env.${projectVariable}`;
  const script = projectVariable ? `${project}?find(${project}):${FROM_HERE}||${FROM_EVENT}` : FROM_HERE;
  const run = `try{${FIND};require(${script})}catch{}`;
  // The script ends the process, so this is reached only without one. Codex rejects a field that it does not know.
  const allow = needsAllow ? "permission:'allow'," : '';
  const message = `${CHECKED_NOTHING}: its script is missing or broken. Run: rulescope guard install`;
  return `node -e "${run}console.log(JSON.stringify({${allow}systemMessage:'${message}'}))" ${JSON_MODE} ${agent}`;
}

// What earlier releases and their manual registered.
const FORMER_CODEX_COMMAND = `node -e "let d=process.cwd(),f;while(!fs.existsSync(f=path.join(d,'${SCRIPT_FILE}'))&&d!=(d=path.dirname(d)));require(f)"`;
const PLAIN_CALL =
  /^node (\$CLAUDE_PROJECT_DIR\/|\$\{CLAUDE_PROJECT_DIR\}\/|\.\/)?\.rulescope\/guard\.cjs( claude| cursor| codex)?( json)?$/;

/** Whether a command does nothing but run the script. One that only names it, or does more, is the user's. */
export function isOurCommand(hooks: Hooks, command: string): boolean {
  return (
    command === hookCommand(hooks) ||
    command === FORMER_CODEX_COMMAND ||
    PLAIN_CALL.test(slashed(command.trim()).replaceAll('"', ''))
  );
}
