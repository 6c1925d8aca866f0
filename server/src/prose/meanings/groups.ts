/** Groups of meanings that matter when two rules are compared. They are listed in English and hold for every language. */
import { memoize } from '../../text/memo';
import { lexiconOf } from '../syntax/lexicon';
import { BORROWED } from '../languages';
import type { Family } from './families';

/** The terms that some English words stand for. A word may also be a key of `actions` or `things`. */
export const termsOf = (words: string): string[] =>
  words
    .trim()
    .split(/\s+/)
    .flatMap((word) => [word, lexiconOf(BORROWED).word(word).sense.term ?? word]);

export type Group = (term: string | undefined) => boolean;

/** A test for the terms of some English words. They are looked up on first use, since that builds the lexicon. */
export function group(words: string): Group {
  let terms: Set<string | undefined> | undefined;
  return (term) => (terms ??= new Set(termsOf(words))).has(term);
}

/** The terms that only restate what a family's options are for. The first is the job itself. */
export const jobOf = memoize(({ about }: Family): readonly string[] => termsOf(`${about} handle`));

export const isTime: Group = (term) => term === 'before' || term === 'after';

export const isLength = group(`
  length
  long
`);

/** Why a thing is edited: "Correct a wrong entry by overwriting it" is about overwriting. */
export const isCorrection = group(`
  fix
  wrong
`);

export const isFeature = group('feature');

/** Verbs that, said of a branch, put changes on it. */
export const isLanding = group(`
  push
  commit
  work
`);

/** Verbs that may stand for any job. */
const isNeutral = group(`
  use
  run
  add
  write
  put
  come
  get
  handle
  manage
  work
  base
  give
  say
  require
  set
  hand
  bring
  go
`);

/** Verbs that may stand for one another, but not for those of another row: to store dates is not to show them. */
const KINDRED = [
  'put retain represent record code upload',
  'format represent code',
  'write generate build represent calculate define package model draw create provision',
  'send release deliver serve upload return reply report represent query',
  'show print draw return reply generate',
  'edit fix refactor sync refresh upgrade bump',
  'start run proceed',
  'read pull download import',
  'merge land put',
].map(group);

/** A verb that says less about a job than its object does. */
export const isPlainVerb: Group = (term) => isNeutral(term) || KINDRED.some((has) => has(term));

export const areKindred = (a: string | undefined, b: string | undefined): boolean =>
  a === b || KINDRED.some((has) => has(a) && has(b));

/** Whether two verbs may name the same job. Only those that `isPlainVerb` knows are told apart here. */
export function mayBeOneJob(a: string | undefined, b: string | undefined): boolean {
  if (areKindred(a, b) || !isPlainVerb(a) || !isPlainVerb(b)) return true;
  const isOpen = (verb?: string): boolean => isNeutral(verb) && verb !== 'put';
  return isOpen(a) || isOpen(b);
}

/** "In every service" narrows nothing. */
export const isWholePart = group(`
  app
  application
  service
  package
  crate
  module
  project
  environment
  platform
  surface
  target
  channel
  system
  part
  product
  tree
  workspace
`);

/** What is said of asking, and not of the deed that is asked about. */
export const isAroundConsent = group(`
  before
  after
  wait
  stop
  start
  proceed
  explicit
  obtain
  seek
  request
  question
  pause
  user
  get
  need
  require
  necessary
  maintainer
  owner
  human
  team
  reviewer
  operator
  next
  reply
  anyone
  first
  said
  told
  expensive
  let
  know
  feel
  free
  task
  hit
  see
  show
  keep
  move
`);

/** What is said of any number, and not of the thing that it measures. */
export const isAroundNumber = group(`
  accept
  allow
  target
  support
  aim
  return
  reach
  configure
  listen
  limit
  process
  enforce
  expect
  reject
  refuse
  fill
  default
  long
  after
  before
  indent:spaces
  version
  required
  threshold
  delay
  interval
  period
  window
  duration
  allowance
  expire
  retain
  legacy
  status
  http
  size
  total
  once
  against
  fix
  take
`);

/** What any tool may be called. */
export const isAroundTool = group(`
  come
  tool
  library
  framework
  engine
  provider
  client
  format
  system
  command
  script
  generate
  storage
  truth
  source
  way
  accept
  permitted
  protocol
  channel
  invocation
  launcher
  point
  allow
  support
  approved
  route
`);

/** Verbs that bring their object into the code, and so break a ban on using it. */
export const isUsing = group(`
  end
  start
  open
  wrap
  prefix
  style
  name
  represent
  send
  return
  throw
  show
  import
  export
  comment
  indent
  mark
  cover
  mention
  annotate
  generate
  model
  decorate
  tag
  label
  release
`);

/** What is done with one tool at a time. A thing may well be wrapped in, or added to, two. */
export const takesOneTool = group(`
  use
  run
  send
  write
  put
  release
  represent
  manage
  handle
  track
  schedule
  log
  read
  build
  draw
  lint
  format
  validate
  parse
  style
  report
  process
  monitor
  deploy
  hash
  encrypt
  query
  generate
  calculate
  auth
  evaluate
  deliver
  serve
  come
  base
  partition
  branch
  start
  upload
  version
  record
  code
  provision
  shard
  extend
  inherit
  show
`);

/** Things that mean the same in any rule. */
export const isUnmistakable = group(`
  semicolon
  trailing-comma
  emoji
  force-push
  lockfile
  amend
`);

/** Words that most instruction files use many times, so that two rules may well share them by chance. */
export const isEverywhere = group(`
  test
  function
  error
  edit
  file
  code
  type
  name
  comment
  commit
  component
  api
  class
  method
  import
  document
  check
  build
  before
  after
  remove
  fix
  read
  return
  new
  user
  not
`);

/** Words that put a thing outside the rules: it is old, or somebody else's. */
export const isOthers = group(`
  legacy
  upstream
  bot
  vendor
  partner
  external
  third
  retire
`);

/** Occasions that exclude one another. */
export const OCCASIONS = [
  'production staging development local ci debug release test',
  'frontend backend mobile desktop',
  'client server',
  'unit integration e2e',
  'legacy new',
  'public private',
  'windows linux macos ios android',
].map(group);
