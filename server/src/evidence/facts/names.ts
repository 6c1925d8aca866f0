import { type Fact, factsOf, isUnwanted, needNotExist } from '../../prose';
import type { Document } from '../../text/document';
import { groupBy, memoize, memoizeBy } from '../../text/memo';
import { basename } from '../../text/paths';
import type { Past, Witness } from '../history/past';
import { successorOf } from '../history/successor';
import { soughtKey } from '../history/words';
import { ownerLacking } from '../repository/owners';
import type { Repository } from '../repository/repository';
import type { Spelling } from '../scan/words';
import { defines, hasWord } from '../source/definitions';
import { folderOf, isForeign, isTestCode, stemOf } from '../source/files';
import type { Doubt, Refutation, Speaker, Verifier } from './doubt';

type Name = Fact<'name'>;

/** Whether what the code had was the project's own name, and the one that is meant. */
function proves({ path, role }: Witness, { form, owner, isConstant }: Name): boolean {
  if (role === 'comment' || (isTestCode(path) && form !== 'alone' && form !== 'code')) return false;
  if (form === 'fence' && owner && !isConstant)
    return role === 'definition' && [stemOf(path), basename(folderOf(path))].includes(owner);
  // A workflow uses the variables of its platform.
  return role === 'definition' || (isConstant && !isTestCode(path) && !path.startsWith('.github/'));
}

/** A name that the code only used may be a dependency's, and still good. */
const suggests = ({ path, role }: Witness, { form }: Name): boolean =>
  role === 'use' && !isTestCode(path) && (form === 'alone' || form === 'import');

const mentionsOf = memoize((document: Document) => groupBy(factsOf(document, 'name'), ({ name }) => name));

/** Once a rule bans a name, its other mentions explain the ban. */
const isBanned = memoizeBy((document: Document, name: string) =>
  (mentionsOf(document).get(name) ?? []).some(({ span }) => isUnwanted(document, span)),
);

function dropped(
  { document, path }: Speaker,
  fact: Name,
  past: Past,
  now: Repository,
): Refutation | undefined {
  const { name, span } = fact;
  const witness = past.witnesses.get(soughtKey({ word: name, folder: folderSpokenOf(path) }));
  if (!witness || isBanned(document, name)) return undefined;
  const isUnproved = !proves(witness, fact);
  if (isUnproved && (!suggests(witness, fact) || needNotExist(document, span))) return undefined;
  const successor = successorOf(name, witness, past, now);
  return {
    message: `\`${name}\` is nowhere in the code. ${witness.path} had it at commit ${past.label}.`,
    proof: successor && [
      { path: successor.path, line: successor.line, note: 'This looks like its new name.' },
    ],
    correction: successor && { text: successor.name },
    isUnproved,
  };
}

/** `fooBar`, `FooBar` and `FOOBAR` are three names by convention. `FooBar` and `Foobar` are one, misspelt. */
const isSlipFor = (written: string, other: string): boolean =>
  written[0] === other[0] && /[a-z]/.test(written) && /[a-z]/.test(other) && /[A-Z]/.test(other);

function misspelt(
  { document }: Speaker,
  { name, owner, span }: Name,
  spellings: readonly Spelling[],
): Refutation | undefined {
  const prefix = owner ? `${owner}.` : '';
  const slips = spellings.filter(
    ({ text }) => text.startsWith(prefix) && isSlipFor(name, text.slice(prefix.length)),
  );
  const [first] = slips;
  if (!first || slips.some(({ text }) => text !== first.text) || needNotExist(document, span))
    return undefined;
  return {
    message: `\`${prefix}${name}\` is capitalised differently in the code.`,
    proof: [{ path: first.path, line: first.line, note: `The code has \`${first.text}\`.` }],
    correction: { text: first.text.slice(prefix.length) },
  };
}

function asMember(speaker: Speaker, fact: Name, owner: string): Doubt {
  const { span, name, form } = fact;
  const lacking = ownerLacking(speaker.repository, owner, name);
  return {
    span,
    unlessInCode: `${owner}.${name}`,
    ifSpelt: form === 'alone' ? (spellings) => misspelt(speaker, fact, spellings) : undefined,
    refutation:
      lacking && !needNotExist(speaker.document, span)
        ? {
            message: `The ${lacking.kind} \`${owner}\` in ${lacking.place} has no \`${name}\`.`,
            proof: [{ path: lacking.path, line: lacking.line, note: `This is \`${owner}\`.` }],
          }
        : undefined,
  };
}

/** A line may tell you to put a key into one of these. */
const NOT_SOURCE = /\.(json[c5]?|ya?ml|toml|mdc?|txt|ini|cfg|xml|env|lock)$/;
const TAKES_ALL = /^\s*(export \*|from \S+ import \*|pub use .*\*)/m;

function inItsFile({ document, repository }: Speaker, { span, name, file }: Name): Doubt[] {
  if (!file || NOT_SOURCE.test(file.path)) return [];
  const ending = `/${file.path.replace(/^\.?\//, '')}`;
  const [path, other] = repository.files
    .withSegment(basename(ending))
    .filter((one) => `/${one}`.endsWith(ending));
  const text = path && !other && !isForeign(path) && repository.document(path)?.text;
  if (!path || !text || hasWord(text, name) || TAKES_ALL.test(text) || isUnwanted(document, span)) return [];
  const message = `${path} has no \`${name}\`.`;
  const proof = [{ path, line: 1, note: 'This is the file.' }];
  return [
    {
      span,
      refutation: file.isSaid && !needNotExist(document, span) ? { message, proof } : undefined,
      inHindsight: (past) =>
        defines(past.narrowedTo([path]).document(path)?.text ?? '', name)
          ? { message: `${message} It was defined there at commit ${past.label}.`, proof }
          : undefined,
    },
  ];
}

/** What holds an agent's dot-folder, or a file such as AGENTS.md. An imported document may speak of anything. */
const folderSpokenOf = (path: string): string =>
  /^([^.].*?)\/(?:\.|[A-Z]+(?:\.\w+)?\.md$)/.exec(path)?.[1] ?? '';

export const verifyNames: Verifier = (speaker) =>
  factsOf(speaker.document, 'name').flatMap((fact): Doubt[] => {
    const { span, name, owner, form, isCalled } = fact;
    return [
      {
        span,
        unlessInCode: name,
        soughtUnder: folderSpokenOf(speaker.path),
        inHindsight: (past, now) => dropped(speaker, fact, past, now),
        ifSpelt:
          form === 'alone' && isCalled && !owner
            ? (spellings) => misspelt(speaker, fact, spellings)
            : undefined,
      },
      ...(owner && form !== 'prose' && form !== 'code' ? [asMember(speaker, fact, owner)] : []),
      ...inItsFile(speaker, fact),
    ];
  });
