/** Words by meaning. A synonym is one more line under the key of its meaning. */
import type { Vocabulary } from '../vocabulary';

export const actions: Vocabulary['actions'] = {
  use: `
    use
    utilize
    employ
    adopt
    apply
    rely on
    reach for
    stick to
    stick with
    go with
    choose
    pick
    select
    take
    follow
    adhere to
    conform to
    comply with
    leverage
    go through
    go over
  `,
  run: `
    run
    execute
    call
    invoke
    launch
    trigger
    perform
    ran
  `,
  add: `
    add
    include
    insert
    append
    attach
    introduce
    provide
    supply
    give
    specify
    contain
    carry
    bring in
    pull in
    require
    accompany
    leave
    pass
    set
    come with
    ship with
    adding
    added
    need
  `,
  write: `
    write
    create
    make
    define
    declare
    implement
    produce
    written
    wrote
    made
  `,
  put: `
    put
    place
    keep
    store
    save
    persist
    locate
    live
    belong
    go
    reside
    sit
    kept
    hold
    stay
    remain
    goes
    maintain
    end up
    appear
    drop into
  `,
  edit: `
    edit
    modify
    change
    alter
    update
    touch
    amend by hand
    rewrite
    tweak
    adjust
    hand edit
    fix in place
    correct in place
    patch in place
    overwrite
    rewritten
    overwritten
  `,
  remove: `
    remove
    delete
    drop
    erase
    strip
    purge
    wipe
    discard
    destroy
    prune
    clean up
    eliminate
    throw away
    thrown away
  `,
  replace: `
    replace
    swap
    substitute
    migrate from
    switch from
    move from
    move away from
    migrate away from
    swap out
  `,
  read: `
    read
    load
    fetch
    retrieve
    look up
  `,
  check: `
    check
    verify
    inspect
    review
    audit
    examine
    double check
  `,
  validate: `
    validate
    validation
  `,
  commit: `
    commit
    check in
    check into
    checked in
    check it in
    check them in
    version control
    source control
    git
    track in git
    under version control
    tracked in git
  `,
  '!commit': `
    gitignore
    git ignore
    untracked
  `,
  push: 'push',
  'force-push': `
    force push
    push with force
  `,
  'skip-hooks': `
    skip hooks
    skip git hooks
    skip commit hooks
    skip pre commit hooks
    skip the hooks
    skip the git hooks
    skip the commit hooks
    skip the pre commit hooks
    bypass hooks
    bypass git hooks
    bypass commit hooks
    bypass pre commit hooks
    bypass the hooks
    bypass the git hooks
    bypass the commit hooks
    bypass the pre commit hooks
  `,
  amend: `
    amend
    amend commit
    amend a commit
  `,
  merge: 'merge',
  land: 'land',
  install: `
    install
    installation
  `,
  build: `
    build
    compile
    built
  `,
  generate: `
    generate
    regenerate
    autogenerate
    auto generate
    codegen
  `,
  release: `
    release
    publish
    cut a release
    cut releases
    ship
  `,
  deploy: `
    deploy
    deployment
    roll out
  `,
  start: `
    start
    begin
    boot
    spin up
    bring up
    kick off
  `,
  test: `
    test
    test suite
    test case
    spec file
  `,
  format: `
    format
    formatter
    reformat
    autoformat
    auto format
  `,
  lint: `
    lint
    linter
  `,
  indent: `
    indent
    indentation
  `,
  log: `
    log
    logger
  `,
  mock: `
    mock
    stub
    fake
    test double
    mock out
    stub out
  `,
  cache: `
    cache
    memoize
  `,
  retry: `
    retry
    try again
    reattempt
    attempt
    second attempt
    another attempt
    requeue
    re queue
    resend
    redeliver
    try once more
  `,
  throw: `
    throw
    raise
    thrown
  `,
  catch: `
    catch
    caught
    rescue
  `,
  swallow: `
    swallow
    suppress
    silence
    ignore
  `,
  return: `
    return
    respond with
  `,
  send: `
    send
    emit
    dispatch
    transmit
    sent
  `,
  show: `
    show
    display
    render
    present
    shown
    see
    expose
    reveal
  `,
  '!show': `
    hide
    conceal
    hidden
  `,
  enable: `
    enable
    turn on
    switch on
    activate
  `,
  '!enable': `
    disable
    turn off
    switch off
    deactivate
  `,
  mask: `
    mask
    redact
    obfuscate
    anonymize
    scrub
  `,
  '!mask': `
    unmask
    unredacted
    in full
  `,
  encrypt: `
    encrypt
    encryption
  `,
  '!encrypt': `
    unencrypted
    plaintext
    plain text
    cleartext
  `,
  comment: `
    comment
    inline comment
    code comment
  `,
  document: `
    document
    documentation
    doc
  `,
  explain: `
    explain
    explanation
    describe
    justify
  `,
  summarize: `
    summarize
    summary
    recap
    sum up
  `,
  reply: `
    reply
    respond
    answer
    communicate
    speak
    talk
    converse
    chat
  `,
  name: `
    name
    identifier
  `,
  import: 'import',
  export: 'export',
  wrap: `
    wrap
    enclose
    surround
  `,
  bump: `
    bump
    increment
    increase
  `,
  upgrade: 'upgrade',
  pin: 'pin',
  sort: `
    sort
    alphabetize
    alphabetical
    alphabetically
    reorder
  `,
  split: `
    split
    break up
    break down
    divide
  `,
  expire: `
    expire
    expiry
    expiration
    lifetime
    time out
    timeout
    ttl
    valid for
    time to live
    last for
    lifespan
    last
    remain valid
    stay valid
  `,
  retain: `
    retain
    retention
    preserve
  `,
  migrate: `
    migrate
    migration
  `,
  refactor: `
    refactor
    restructure
    tidy up
    cleanup
  `,
  fix: `
    fix
    repair
    correct
  `,
  manage: `
    manage
    management
  `,
  handle: 'handle',
  paginate: `
    paginate
    pagination
    paging
  `,
  hardcode: `
    hardcode
    hard code
  `,
  process: 'process',
  open: 'open',
  end: `
    end
    terminate
    finish
    complete
  `,
  plan: 'plan',
  prefix: `
    prefix
    prepend
  `,
  style: 'style',
  parse: 'parse',
  query: `
    query
    talk to
  `,
  access: 'access',
  hash: 'hash',
  bundle: 'bundle',
  spell: 'spell',
  represent: `
    represent
    express
    encode
    serialize
  `,
  proceed: `
    proceed
    continue
    carry on
    go ahead
    keep going
    act
  `,
  'merge:squash': `
    squash
    squash merge
    squash and merge
  `,
  'merge:rebase': `
    rebase
    rebase merge
    rebase and merge
  `,
  'deletion:soft': 'soft delete',
  'deletion:hard': `
    hard delete
    physically delete
    permanently delete
    delete permanently
    remove permanently
    physically remove
    permanently remove
  `,
  beside: `
    colocate
    co locate
    collocate
  `,
  branch: `
    branch
    branch off
  `,
  '!edit': `
    leave alone
    leave untouched
    leave as is
  `,
  '!catch': `
    propagate
    bubble up
    bubble
  `,
  typecheck: `
    type check
    typecheck
    check types
    check the types
    type checking
    type checker
  `,
  draw: `
    draw
    drawn
    plot
  `,
  auth: `
    authenticate
    sign in
    log in
    login
  `,
  calculate: `
    calculate
    compute
    recalculate
    recompute
    work out
  `,
  sync: `
    sync
    bring up to date
  `,
  serve: `
    serve
    served
  `,
  fall_back: 'fall back',
  config: 'configure',
  setup: `
    set up
    setup
  `,
  queue: `
    queue
    queued
    enqueue
  `,
};

export const things: Vocabulary['things'] = {
  dependency: `
    dependency
    dep
    third party package
    third party library
    external library
    new package
    new library
    npm package
  `,
  library: `
    library
    lib
  `,
  manager: `
    package manager
    dependency manager
  `,
  lockfile: `
    lockfile
    lock file
  `,
  database: `
    database
    db
  `,
  function: `
    function
    func
    routine
  `,
  variable: `
    variable
    var
  `,
  constant: 'constant',
  parameter: `
    parameter
    param
    argument
    arg
  `,
  docstring: `
    docstring
    doc comment
    doc string
    documentation comment
  `,
  annotation: `
    type hint
    type annotation
    annotation
  `,
  'trailing-comma': `
    trailing comma
    dangling comma
  `,
  semicolon: `
    semicolon
    semi colon
  `,
  emoji: `
    emoji
    emojis
    emoticon
  `,
  error: `
    error
    exception
  `,
  failure: `
    failure
    fail
  `,
  secret: `
    secret
    credential
    api key
  `,
  password: 'password',
  environment: `
    environment
    env
    virtualenv
    virtual environment
    venv
  `,
  config: `
    config
    configuration
    setting
  `,
  pr: `
    pull request
    pr
    prs
    merge request
    mr
  `,
  main: `
    main
    master
    trunk
    main branch
    master branch
    default branch
  `,
  message: 'message',
  subject: `
    subject
    subject line
    summary line
    first line
  `,
  title: 'title',
  changelog: `
    changelog
    change log
    release notes
  `,
  readme: 'readme',
  user: `
    user
    customer
    shopper
    end user
    visitor
    human
  `,
  endpoint: 'endpoint',
  route: 'route',
  response: 'response',
  request: 'request',
  table: 'table',
  column: 'column',
  field: `
    field
    property
    attribute
    json key
    json field
    key
  `,
  row: 'row',
  record: 'record',
  key: 'primary key',
  id: `
    id
    ids
  `,
  date: `
    date
    timestamp
    datetime
    time stamp
  `,
  zone: `
    timezone
    time zone
  `,
  money: `
    money
    monetary
    currency
    amount
    price
  `,
  tax: `
    tax
    vat
    gst
  `,
  image: `
    image
    picture
    photo
  `,
  temporary: `
    temporary
    temp
    scratch
    throwaway
    tmp
  `,
  coverage: `
    coverage
    test coverage
    code coverage
  `,
  length: `
    length
    size
    width
    wide
    depth
  `,
  'line-length': `
    line length
    line width
    print width
    column limit
    line limit
    length of a line
    printwidth
    linewidth
  `,
  auth: `
    auth
    authentication
  `,
  authorization: `
    authorization
    authz
    permission check
    access control
  `,
  phone: `
    phone number
    phone
    telephone number
    mobile number
  `,
  email: `
    email
    e mail
    email address
  `,
  flag: `
    feature flag
    feature toggle
  `,
  ui: `
    ui
    user interface
    interface text
    ui copy
    ui text
    user facing text
  `,
  e2e: `
    end to end
    e2e
  `,
  unit: 'unit',
  integration: 'integration',
  production: `
    production
    prod
  `,
  development: `
    development
    dev
  `,
  staging: 'staging',
  local: `
    local
    locally
  `,
  ci: `
    ci
    continuous integration
  `,
  frontend: `
    frontend
    front end
    client side
  `,
  backend: `
    backend
    back end
    server side
  `,
  public: `
    public
    exported
  `,
  private: `
    private
    internal
    unexported
  `,
  legacy: `
    legacy
    old
    existing
    older
  `,
  manual: `
    manual
    manually
    by hand
  `,
  before: `
    before
    prior to
    ahead of
  `,
  after: `
    after
    afterwards
    afterward
  `,
  beside: `
    next to
    beside
    alongside
    same directory
    same folder
    adjacent to
    side by side
    same file
  `,
  async: `
    async
    asynchronous
    asynchronously
    non blocking
  `,
  '!async': `
    synchronous
    synchronously
  `,
  mutable: 'mutable',
  parallel: `
    parallel
    concurrently
    simultaneous
    simultaneously
    at once
    at the same time
    concurrent
  `,
  '!parallel': `
    sequential
    sequentially
    serially
    one at a time
  `,
  plural: 'plural',
  '!plural': 'singular',
  '!mock': `
    real
    unmocked
  `,
  'indent:tabs': `
    tab
    hard tab
    tab character
  `,
  'indent:spaces': `
    space
    soft tab
  `,
  'quotes:single': `
    single quote
    single quotation mark
  `,
  'quotes:double': `
    double quote
    double quotation mark
  `,
  'letters:lower': `
    lowercase
    lower case
  `,
  'letters:upper': `
    uppercase
    upper case
    all caps
    capitals
  `,
  'letters:title': 'title case',
  'letters:sentence': 'sentence case',
  'exports:named': 'named export',
  'exports:default': `
    default export
    export default
  `,
  'imports:absolute': `
    absolute
    path alias
  `,
  'imports:relative': 'relative',
  'components:function': `
    functional component
    function component
  `,
  'components:class': `
    class component
    class based component
  `,
  'functions:arrow': 'arrow function',
  'functions:declaration': `
    function declaration
    function keyword
  `,
  'docstring:google': `
    google style
    google format
    google docstring
  `,
  'docstring:numpy': `
    numpy style
    numpy format
    numpydoc
    numpy docstring
  `,
  'docstring:sphinx': `
    sphinx style
    sphinx format
    restructuredtext
  `,
  'speech:en': 'english',
  'speech:ja': 'japanese',
  'speech:zh': `
    chinese
    mandarin
    simplified chinese
  `,
  'speech:ru': 'russian',
  'speech:es': 'spanish',
  'speech:fr': 'french',
  'speech:de': 'german',
  'speech:pt': 'portuguese',
  'speech:it': 'italian',
  'speech:ko': 'korean',
  'speech:nl': 'dutch',
  'spelling:us': `
    american english
    us english
    american spelling
    us spelling
  `,
  'spelling:uk': `
    british english
    uk english
    british spelling
    uk spelling
  `,
  'merge:commit': 'merge commit',
  'subject:ticket': `
    ticket key
    ticket number
    ticket id
    issue key
    jira key
    jira ticket
  `,
  'tense:imperative': `
    imperative
    imperative mood
    present tense
  `,
  'tense:past': 'past tense',
  'id:serial': `
    auto increment
    autoincrement
    sequential integer
    serial integer
  `,
  'zone:local': `
    local time
    local timezone
    local time zone
  `,
  'paging:cursor': `
    cursor based
    cursor
    keyset
  `,
  'paging:offset': `
    offset based
    offset
    page number
  `,
  'money:integer': `
    cents
    integer cents
    minor units
  `,
  'money:decimal': 'decimal',
  'money:float': `
    float
    floating point
  `,
  'pinning:exact': 'exact version',
  'pinning:range': `
    caret range
    version range
    semver range
  `,
  http: `
    http
    https
    http request
    http call
  `,
  adr: `
    adr
    adrs
    architecture decision record
    architectural decision record
    decision record
  `,
  'http:fetch': `
    native fetch
    fetch api
    built in fetch
  `,
  compatibility: `
    backward compatibility
    backwards compatibility
    back compat
    backward compatible
    backwards compatible
  `,
  architecture: 'clean architecture',
  '': `
    clean build
    clean install
    clean checkout
    clean state
    clean working tree
    good first issue
    smart contract
    smart pointer
    smart quotes
    readable stream
    human readable
    machine readable
    high level
    low level
    best effort
    known good
    nice to have
  `,
  across: `
    across packages
    across modules
    across features
    between packages
    cross package
    cross module
  `,
  '!edit': `
    untouched
    unchanged
    unmodified
    read only
    frozen
    append only
    set in stone
    permanent
  `,
  'measure:metric': `
    metre
    meter
    celsius
    metric unit
    si unit
  `,
  'measure:imperial': `
    mile
    feet
    inch
    fahrenheit
    imperial unit
    pound
    ounce
    lb
  `,
  'angle:degrees': 'degrees',
  'angle:radians': 'radian',
  'origin:zero': `
    zero based
    zero indexed
  `,
  'origin:one': `
    one based
    one indexed
  `,
  'endian:little': `
    little endian
    least significant byte first
  `,
  'endian:big': `
    big endian
    most significant byte first
    network byte order
  `,
  'api:rest': `
    rest api
    rest endpoint
    restful api
    restful endpoint
  `,
  'braces:same': `
    same line
    egyptian brace
  `,
  'braces:next': `
    own line
    next line
    allman
    line of its own
    line of their own
  `,
  'person:first': 'first person',
  'person:second': 'second person',
  'person:third': 'third person',
  '!mutable': 'immutable',
  unclear: `
    unclear
    ambiguous
    ambiguity
    uncertain
    unsure
    in doubt
    not sure
    underspecified
    vague
  `,
  question: `
    question
    clarification
    clarifying question
  `,
  unrelated: `
    unrelated
    drive by
    out of scope
    opportunistic
  `,
  network: `
    network
    internet
  `,
  container: `
    container
    docker
  `,
  ticket: `
    ticket
    issue number
    jira issue
  `,
  reviewer: `
    reviewer
    approver
  `,
  pii: `
    pii
    personal data
    personal information
    personally identifiable information
  `,
  trace: `
    stack trace
    traceback
    backtrace
  `,
  transaction: `
    transaction
    transactional
  `,
  todo: `
    todo
    fixme
  `,
  global: `
    global
    globals
  `,
  translation: `
    translation
    i18n
    localization
    localize
  `,
  'stamp:epoch': `
    unix timestamp
    epoch seconds
    epoch milliseconds
  `,
  '!commit': `
    out of the repository
    out of the repo
    out of git
    out of version control
    out of source control
  `,
  'preset:on': `
    on by default
    enabled by default
    default to on
    default to enabled
  `,
  'preset:off': `
    off by default
    disabled by default
    default to off
    default to disabled
  `,
  'casing:sensitive': `
    case sensitive
    case sensitively
  `,
  'casing:blind': `
    case insensitive
    case insensitively
  `,
  location: `
    location
    home for
    place for
    home of
  `,
  unused: `
    unused
    dead code
    unreachable code
    no longer used
    obsolete
  `,
  name: 'filename',
  height: `
    height
    tall
  `,
  'rounding:down': `
    round down
    rounded down
  `,
  'rounding:up': `
    round up
    rounded up
  `,
  'rounding:half-up': 'half up',
  'rounding:even': `
    banker rounding
    half even
    half to even
  `,
  'layout:list': `
    bullet
    bullet point
    bulleted list
    bullet list
  `,
  'layout:prose': `
    prose
    flowing paragraph
    paragraph of prose
  `,
  'voice:active': 'active voice',
  'voice:passive': 'passive voice',
  'versioning:semantic': `
    semantic versioning
    semver
  `,
  'versioning:date': `
    calendar versioning
    calver
    date based version
    calendar based
    calendar date
    by date
  `,
  'measure:grams': 'gram',
  '!network': 'offline',
  '!translation': 'untranslated',
  fk: `
    foreign key
    fk
  `,
  coupon: `
    coupon
    discount code
    promo code
    voucher
  `,
  cart: `
    cart
    basket
  `,
  root: 'top level',
  edition: 'edition',
  month: 'monthly',
  worktree: 'git worktree',
  'measure:kilometres': `
    kilometre
    kilometer
    km
  `,
  'measure:kilograms': 'kilogram',
  anonymous: 'anonymous',
  'http:requests': 'requests library',
  trigger: 'database trigger',
  artifact: 'artefact',
  'order:newest': `
    newest first
    most recent first
    lifo
  `,
  'order:oldest': `
    oldest first
    fifo
  `,
  oncall: 'on call',
  sourcemap: 'source map',
  utility: `
    utility
    util
    utilities
    utils
  `,
  shutdown: 'graceful shutdown',
  contrast: 'high contrast',
  deeplink: `
    deep link
    deep linking
  `,
  'rounding:nearest': 'rounded to the nearest',
  functional: 'functional',
  implementation: 'implementation',
};

export const verbs: Vocabulary['verbs'] = `
  accept
  acknowledge
  adapt
  aim
  align
  allocate
  allow
  analyze
  annotate
  announce
  apologize
  approach
  archive
  arrange
  assert
  assess
  assign
  assume
  authenticate
  authorize
  automate
  await
  back up
  base
  batch
  benchmark
  bind
  block
  bypass
  calculate
  cancel
  capitalize
  capture
  cast
  centralize
  chain
  cherry pick
  cite
  clarify
  clean
  clear
  clone
  close
  collect
  combine
  compare
  compose
  compress
  compute
  conduct
  confirm
  connect
  consolidate
  construct
  consume
  convert
  copy
  count
  cover
  craft
  cut
  debounce
  debug
  decide
  decouple
  defer
  delegate
  deliver
  demonstrate
  depend
  deprecate
  derive
  design
  destructure
  detail
  detect
  determine
  develop
  discuss
  distinguish
  download
  duplicate
  embed
  encapsulate
  enforce
  escalate
  escape
  establish
  estimate
  evaluate
  exercise
  exit
  expect
  explore
  extend
  extract
  fail
  fill
  filter
  find
  flag
  flush
  fork
  forward
  freeze
  gate
  gather
  group
  guard
  guess
  highlight
  identify
  index
  infer
  inform
  inherit
  initialize
  inject
  inline
  instantiate
  integrate
  invalidate
  invent
  investigate
  isolate
  iterate
  join
  label
  let
  limit
  link
  list
  lock
  look
  map
  mark
  match
  measure
  mention
  mirror
  mix
  monitor
  mount
  move
  mutate
  nest
  normalize
  notify
  observe
  obtain
  offer
  order
  outline
  output
  override
  pad
  panic
  patch
  pause
  point
  poll
  populate
  post
  practice
  prepare
  prevent
  print
  profile
  propose
  protect
  pull
  question
  quote
  re export
  rebuild
  record
  redirect
  refer
  reference
  refine
  reflect
  refresh
  refuse
  register
  reject
  rename
  repeat
  report
  reproduce
  request
  rerun
  reset
  resolve
  restart
  restore
  restrict
  reuse
  revert
  roll back
  rotate
  round
  route
  sanitize
  scan
  schedule
  scope
  search
  secure
  seed
  separate
  serve
  share
  sign
  sleep
  solve
  stage
  standardize
  stash
  state
  stop
  stream
  strive
  submit
  subscribe
  suggest
  support
  surface
  switch
  sync
  tag
  target
  tell
  thank
  throttle
  trace
  track
  transform
  translate
  treat
  trim
  truncate
  trust
  try
  turn
  type
  unwrap
  upload
  vendor
  wait
  warn
  watch
  work
  yield
  be
  get
  seek
  acquire
  broadcast
  charge
  come
  decode
  decrement
  decrypt
  dedupe
  deduplicate
  evict
  grant
  ingest
  listen
  pay
  preload
  prefetch
  provision
  recompute
  reindex
  reload
  renew
  replay
  revoke
  shut down
  unlock
  unsubscribe
  upsert
  say
  bill
  browse
  crash
  abort
  kick off
  wire
  wire up
  partition
  preview
  fold
  toggle
  hold back
  reopen
  recalculate
  transcode
  navigate
  sign in
  hydrate
  memoise
  rate limit
  redeploy
  reboot
  shard
  strip out
  subclass
  tear down
  tokenize
  unlink
  unmount
  unpin
  unset
  visit
  wrap up
  aggregate
  alert
  append to
  backfill
  bundle up
  buffer
  coerce
  concatenate
  credit
  debit
  decorate
  deduct
  denormalize
  deserialize
  drain
  enrol
  enroll
  fan out
  grade
  hoist
  impersonate
  invite
  kill
  lazy load
  minify
  mute
  negotiate
  ping
  play
  preprocess
  purchase
  rank
  reconcile
  refund
  relay
  remind
  reschedule
  reserve
  resize
  resume
  retire
  scrape
  settle
  shorten
  shuffle
  simulate
  spawn
  suspend
  train
  transfer
  unpack
  void
  warm
  whitelist
  zip
  draft
  author
  model
  hit
  help
  assist
  advise
  guide
  recommend
  achieve
  accomplish
  educate
  teach
  showcase
  collaborate
  learn
  study
  research
  brainstorm
  empower
  exploit
  honor
  honour
  incorporate
  maximize
  modularize
  rethink
  scrutinize
  steer
  tune
  utilise
  overlap
`;
