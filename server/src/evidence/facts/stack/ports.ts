import { owningFolder } from '../../../agents/discovery';
import { factsOf } from '../../../prose';
import { LIMITS } from '../../../text/limits';
import { basename } from '../../../text/paths';
import { dig, scalarText } from '../../../workspace/json';
import { isInScope } from '../../manifests';
import { lineOf } from '../../manifests/declaration';
import type { Repository } from '../../repository/repository';
import { folderOf } from '../../source/files';
import type { Proof, Refutation, Verifier } from '../doubt';
import { doubtOf, placeOf } from './proof';

const CONFIGURATION =
  /^(package\.json|\w+\.config\.[cm]?[jt]s|\.env\.(example|sample|template|development)|(docker-)?compose\.ya?ml|Dockerfile|Procfile(\.dev)?|application\.(properties|ya?ml))$/;
/** `port: 3000`, `PORT=3000`, `--port 3000`, `-p 3000`, `EXPOSE 3000`, and the host's side of `- "3000:80"`. */
const SETS_PORT =
  /(?<=(?:(?:\b|_)port["']?|\s-p|^EXPOSE)[ :=]{1,3}["']?)\d{4,5}\b|(?<=^\s{0,12}- ["']?)\d{4,5}(?=:\d)/gim;

interface PortSetting extends Proof {
  port: string;
  /** Its line without numbers, by which it is known in another commit. */
  form: string;
}

function settingsIn(repository: Repository, path: string): PortSetting[] {
  const document = repository.document(path);
  if (!document) return [];
  return [...document.text.matchAll(SETS_PORT)].map(({ 0: port, index }) => {
    const line = document.lines.lineAt(index);
    return {
      path,
      line,
      note: `Port ${port}`,
      port,
      form: document.lines.textOf(line).replace(/[\d\s,]/g, ''),
    };
  });
}

const refutationOf = (said: string, { port, path, line, note }: Omit<PortSetting, 'form'>): Refutation => ({
  message: `Says port ${said}; ${placeOf({ path, line, note })} says ${port}.`,
  proof: [{ path, line, note }],
  correction: { text: port },
});

/** The port of a script, if one package has the script and it sets one. */
function settingOfScript(
  repository: Repository,
  paths: string[],
  script: string,
): Omit<PortSetting, 'form'> | undefined {
  const commandIn = (path: string): string => scalarText(dig(repository.data(path), 'scripts', script));
  const [path = '', ...others] = paths.filter((one) => basename(one) === 'package.json' && commandIn(one));
  const document = others.length === 0 && repository.document(path);
  const [port, ...more] =
    document && !/[&|;]|concurrently/.test(commandIn(path)) ? (commandIn(path).match(SETS_PORT) ?? []) : [];
  return document && port && more.length === 0
    ? { port, path, line: lineOf(document, script, port), note: `Port ${port}` }
    : undefined;
}

export const verifyPorts: Verifier = (speaker) => {
  const { document, path, repository } = speaker;
  const facts = factsOf(document, 'port');
  if (facts.length === 0) return [];
  const paths = repository.named(CONFIGURATION).filter((one) => isInScope(owningFolder(path), folderOf(one)));
  const settings = paths.flatMap((one) => settingsIn(repository, one));
  return facts.flatMap(({ span, port, script }) => {
    if (settings.length === 0 || paths.some((one) => repository.document(one)?.text.includes(port)))
      return [];
    const ofScript = script && settingOfScript(repository, paths, script);
    if (ofScript) return doubtOf(speaker, span, refutationOf(port, ofScript), true, () => false);
    return {
      span,
      inHindsight(past) {
        const files = [...new Set(settings.map((one) => one.path))].slice(0, LIMITS.pastPortFiles);
        const before = files.flatMap((one) => settingsIn(past.narrowedTo(files), one));
        const replaces = (now: PortSetting): boolean => {
          const alike = before
            .filter((then) => then.path === now.path && then.form === now.form)
            .map((then) => then.port);
          return alike.includes(port) && !alike.includes(now.port);
        };
        const successors = settings.filter(replaces);
        return successors[0] && new Set(successors.map((one) => one.port)).size === 1
          ? refutationOf(port, successors[0])
          : undefined;
      },
    };
  });
};
