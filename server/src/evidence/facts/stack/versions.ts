import intersects from 'semver/ranges/intersects';
import minVersion from 'semver/ranges/min-version';
import ltr from 'semver/ranges/ltr';
import { owningFolder } from '../../../agents/discovery';
import { type Fact, RUNTIMES, SERVERS, factsOf, keysOf } from '../../../prose';
import { basename } from '../../../text/paths';
import { type Declaration, Declarations, declarationsFor } from '../../manifests';
import { npm } from '../../manifests/ranges';
import { isTestCode, isTooling } from '../../source/files';
import type { Verifier } from '../doubt';
import { doubtOf, placeOf, proofOf } from './proof';

type VersionClaim = Fact<'version'> & { name: string };

const ROLES: Declaration['role'][] = ['pins', 'requires', 'runs'];
/** No version is read from these, since they stand for one that another manifest gives. */
const DEFERS = /^$|^(catalog|workspace):|^\*$/;

const isAmong = (names: ReadonlySet<string>, name: string): boolean =>
  keysOf(name).some((key) => names.has(key));

/** The lowest version that a declaration admits, with no more numbers than either it or the claim has. */
function leastOf({ range = '' }: Declaration, { version }: VersionClaim): string {
  const given = Math.max(...range.split(' ').map((part) => part.match(/\d+/g)?.length ?? 0));
  const precision = Math.min(version.split('.').length, given);
  return (minVersion(range)?.version ?? '').split('.').slice(0, precision).join('.');
}

const admits = ({ range = '' }: Declaration, version: string): boolean => intersects(range, version);

function bearsOut(declaration: Declaration, claim: VersionClaim): boolean {
  const { range = '', role } = declaration;
  if (admits(declaration, claim.version)) return true;
  // "React 18+" is true of 19. But "Go 1.24+" promises that 1.24 will do.
  const isPromise = role === 'requires' && isAmong(RUNTIMES, claim.name);
  return claim.bound === 'least' && !isPromise && ltr(minVersion(claim.version) ?? '0.0.0', range);
}

/** The declarations that a claim is about. None if one of them has a version that cannot be read. */
function relevantTo(claim: VersionClaim, declarations: Declarations): Declaration[] {
  let all = declarations.of(claim.name).filter(({ version }) => !DEFERS.test(version));
  const only = (roles: string[]): Declaration[] => all.filter(({ role }) => roles.includes(role));
  if (isAmong(SERVERS, claim.name)) all = only(['runs', 'pins']);
  else if (claim.bound === 'tag' && only(['runs']).some(({ name }) => name.endsWith(claim.name)))
    all = only(['runs']).filter(({ name }) => name.endsWith(claim.name));
  else if (claim.bound === 'least' && only(['requires']).length > 0) all = only(['requires']);
  return all.some(({ range, role }) => !range && role !== 'runs')
    ? []
    : all.filter(({ range }) => range && minVersion(range));
}

const isCentral = ({ path, role }: Declaration): boolean =>
  role !== 'runs' && !isTooling(path) && !isTestCode(path);

const byWeight = (a: Declaration, b: Declaration): number =>
  Number(isCentral(b)) - Number(isCentral(a)) ||
  a.path.split('/').length - b.path.split('/').length ||
  ROLES.indexOf(a.role) - ROLES.indexOf(b.role);

const isOpen = (declaration: Declaration): boolean => admits(declaration, '>=9999');

/** `>=20` bears out "Use Node 20" for ever. If only such open ranges do, the claim is held against the pinned versions. */
function pinsAgainst(claim: VersionClaim, relevant: Declaration[]): Declaration[] {
  const bearing = relevant.filter((one) => bearsOut(one, claim));
  return claim.bound === 'exact' && bearing.length > 0 && bearing.every(isOpen)
    ? relevant.filter(({ role }) => role === 'pins')
    : [];
}

export const verifyVersions: Verifier = (speaker) => {
  const { document, path, repository } = speaker;
  const cases = factsOf(document, 'version').flatMap((fact) => {
    const declarations = declarationsFor(repository, owningFolder(path));
    const name = fact.names.find((one) => declarations.of(one).length > 0);
    if (!name || !npm(fact.version)) return [];
    const claim = { ...fact, name };
    const all = relevantTo(claim, declarations).sort(byWeight);
    const pins = pinsAgainst(claim, all);
    const line = document.lines.textOf(document.lines.lineAt(claim.span.start));
    const named = pins.filter((pin) => line.includes(basename(pin.path)));
    const relevant = [named, pins].find(({ length }) => length > 0) ?? all;
    const mayMeanRange = pins.length > 0 && named.length === 0;
    return { claim, relevant, mayMeanRange, holds: relevant.some((one) => bearsOut(one, claim)) };
  });
  const stated = new Set(
    cases.flatMap(({ claim, relevant }) =>
      relevant.some((one) => admits(one, claim.version)) ? keysOf(claim.name) : [],
    ),
  );

  return cases.flatMap(({ claim, relevant, mayMeanRange, holds }) => {
    const [witness] = relevant;
    if (!witness || holds) return [];
    const proof = proofOf(witness);
    const said = claim.bound === 'least' ? `${claim.version} or later` : claim.version;
    const refutation = {
      message: `Says ${claim.name} ${said}; ${placeOf(proof)} says ${witness.version}.`,
      proof: [proof],
      // `<5` names no version to write.
      correction: admits(witness, '0.0.0') ? undefined : { text: leastOf(witness, claim) },
    };
    const paths = [...new Set(relevant.map((one) => one.path))];
    // "Tauri 2.0" often means any 2.
    const isMajor =
      /^[1-9]\d*\.0$/.test(claim.version) && relevant.some((one) => admits(one, claim.version.slice(0, -2)));
    // A file that gives the right version elsewhere may mean another one here.
    const isCertain =
      claim.isOfPackage && !mayMeanRange && !isMajor && isCentral(witness) && !isAmong(stated, claim.name);
    return doubtOf(speaker, claim.span, refutation, isCertain, (past) =>
      relevantTo(claim, new Declarations(past.narrowedTo(paths), paths)).some(
        (one) => admits(one, claim.version) && (!mayMeanRange || one.role === 'pins'),
      ),
    );
  });
};
