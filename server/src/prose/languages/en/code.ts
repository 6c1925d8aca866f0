/** The words with which rules speak of a repository's code. */
import type { CodeWords } from '../code-words';
import { stack } from './stack';

export const code: CodeWords = {
  stack,
  cues: {
    import: `
      depend on
      depends on
      depending on
      dependency on
      pull in
      bring in
      reach into
    `,
    use: `
      using
      call
      called
      calling
      invoke
      invokes
      invoking
      read
      reads
      reading
      access
      accesses
      accessed
      accessing
      reference
      references
      referenced
      resort to
      appear
      appears
      talk to
      talks to
      instantiate
      construct
      log with
      log via
      log through
      cast to
      casting to
      fall back to
      fall back on
      go for
    `,
    write: `
      touch
      touches
      add
      adding
      introduce
      introducing
      leave
      leaving
      left
      commit
      committing
      committed
      pass
      passing
      contain
      contains
      ship
      put
      type anything as
      type as
      typed as
    `,
    when: `
      when
      when working
      when working on
      when editing
      while working
      rules
      conventions
      guidelines
    `,
    unless: 'unless',
    anywhere: `
      strictly
      be
      code
      source
      sources
      source code
      codebase
      code base
      repo
      repository
      project
      folder
      directory
      directories
      folders
      subfolders
      tree
      committed code
      checked-in code
      this package
      this crate
      this module
      this service
      app
      application
    `,
    needless: `
      no need to
      need not
      needn't
      don't bother
      do not need to
      don't need to
    `,
    through: `
      go through
      goes through
      going through
      pass through
      passes through
      flow through
      flows through
      routed through
      through
      via
    `,
    retired: `
      is deprecated
      are deprecated
      is obsolete
      is out
      are out
      is off the table
      is a no-go
      has no place
      have no place
    `,
    confined: `
      confined to
      confine
      restricted to
      restrict
      limited to
      isolated to
      isolated in
      reserved for
      the only place
      the only file
      the only module
      the only package
      the only layer
      the one place
      alone
      and nowhere else
      the only place that
      the only place to
      the only place where
      the only file that
      the only module that
      the only package that
      the only layer that
      read only in
      read only from
      read only inside
      read only by
    `,
    in: `
      in
      inside
      inside of
      within
      under
      below
      beneath
      throughout
      across
    `,
    from: 'from',
    for: `
      for
      to
    `,
    elsewhere: `
      nothing else
      nowhere else
      anywhere else
      everywhere else
      elsewhere
      no other
      any other
      other
      else
      the rest of
    `,
    there: 'there',
    beside: `
      colocat*
      collocat*
    `,
    tests: `
      test code
      unit test
      unit tests
      specs
      test modules
    `,
    production: `
      non-test
      application code
      app code
      shipped code
      runtime code
      production paths
    `,
    library: `
      library code
      library crates
      library crate
      library modules
      library packages
      lib code
      libraries
      the library
    `,
    tooling: `
      scripts
      examples
      benchmarks
      config files
      configuration files
    `,
    entryPoints: `
      entry points
      entry point
      entrypoints
      entrypoint
      binaries
      main
    `,
    file: `
      file
      files
      filename
      filenames
      file name
      file names
      file naming
      module names
      module name
    `,
    package: `
      package
      packages
      library
      module
      modules
      crate
      crates
      dependency
    `,
    usage: `
      calls
      call sites
      calls to
      usage
      usage of
      use of
      uses of
      imports of
    `,
    purpose: `
      logging
      log
      logs
      output
      debug
      debugging
      diagnostics
      dates
      date
      time
      times
      timestamps
      paths
      path
      filesystem
      http
      network
      errors
      error
      handling
      config
      configuration
      settings
      environment
      env
      variables
      serialization
      serialisation
      validation
      formatting
      manipulation
      parsing
      work
      math
      arithmetic
      operations
      messages
      declarations
      iteration
      loops
      comparisons
      comparison
      equality
      printing
      subprocesses
      shell commands
      waiting
      run subprocesses
      run commands
      run shell commands
    `,
    new: `
      new code
      new files
      new modules
      new uses
      new usages
      going forward
      from now on
      any more
      anymore
      more
      new
    `,
    idle: `
      layer
      type
      types
      keyword
      keywords
      statement
      statements
      clause
      clauses
      block
      blocks
      macro
      macros
      function
      functions
      method
      methods
      operator
      operators
      syntax
      comment
      comments
      directive
      directives
      declaration
      annotation
      annotations
      built-in
      builtin
      standard
      stdlib
      standard library
      global
      native
      raw
      bare
      plain
      direct
      deprecated
      legacy
      old
      stray
      leftover
      api
      apis
      object
      hook
      hooks
      component type
      explicit
      behind
      around
      lying around
      at all
      for any reason
      under any circumstances
      of any kind
      in any form
      period
      in this repo
      in this repository
      in this project
      in this codebase
      in this package
      in this crate
      in this module
      in this service
      in this app
      in this directory
      in this folder
      itself
      family
      and friends
      or similar
      e.g
      hand-written
      handwritten
      keep
      stay
      stays
      live
      lives
      belong
      belongs
      happen
      happens
      done
      made
      name
      names
      named
      naming
      convention
      conventions
      lowercase
      style
      follow
      follows
      chains
      any type of
      any kind of
      in particular
      in practice
      implementation
      they cover
      it covers
      they test
      it tests
      under test
      being tested
      that they cover
      that they test
      separate
      dedicated
      top-level
      root-level
      mirroring
      expressions
      constructor
      loop
      wrapper
      helper
      shared
      tag
      tags
      element
      elements
      themselves
      anything
      blocking
    `,
  },
  constructs: {
    any: `
      any type
      any types
      the any type
      explicit any
    `,
    var: 'var',
    enum: `
      enum
      enums
    `,
    namespace: 'namespaces',
    interface: 'interfaces',
    class: 'classes',
    classComponent: `
      class component*
      class-based component*
      class based component*
    `,
    defaultExport: `
      default export*
      export default
      default-export*
    `,
    barrel: `
      barrel*
      barrel file*
      barrel export*
      barrel module*
    `,
    switch: 'switch statement*',
    percentFormat: `
      percent formatting
      %-formatting
      % formatting
      printf-style formatting
    `,
    starExport: `
      wildcard export*
      wildcard re-export*
      star export*
      star re-export*
    `,
    require: `
      commonjs
      require calls
    `,
    dynamicImport: 'dynamic import*',
    starImport: `
      wildcard import*
      star import*
      star-import*
      glob import*
    `,
    namespaceImport: 'namespace import*',
    dotImport: `
      dot import*
      dot-import*
    `,
    relativeImport: `
      relative import*
      relative ones
    `,
    parentImport: `
      parent import*
      parent-relative import*
      relative parent import*
    `,
    nonNull: `
      non-null assertion*
      non null assertion*
      nonnull assertion*
      not-null assertion*
    `,
    typeAssertion: `
      type assertion*
      type cast*
    `,
    looseEquality: `
      loose equality
      loose comparison*
      double equals
    `,
    forIn: `
      for-in loop*
      for...in loop*
      for..in loop*
      for-in
    `,
    nestedTernary: `
      nested ternar*
      nest ternar*
      nested ternary operator*
      nested ternary expression*
      chained ternar*
    `,
    inlineStyle: 'inline style*',
    inlineSvg: `
      inline svg
      inline svgs
      inline svg markup
    `,
    emptyCatch: 'empty catch*',
    debugger: 'debugger statement*',
    bareExcept: `
      bare except*
      naked except*
    `,
    mutableDefault: `
      mutable default*
      mutable default argument*
      mutable default value*
      mutable default parameter*
    `,
    global: `
      global statement*
      global keyword
    `,
    assert: 'assert statement*',
    unsafe: `
      unsafe code
      unsafe block*
      unsafe rust
    `,
    emptyInterface: 'empty interface*',
    init: 'init function*',
    goto: 'goto',
    tsIgnore: 'ts-ignore',
    eslintDisable: 'eslint-disable',
    todo: `
      todo comment*
      todos
    `,
  },
  opposites: {
    defaultExport: 'named export*',
    relativeImport: 'absolute import*',
    looseEquality: 'strict equality',
    classComponent: `
      function components
      functional components
    `,
    require: `
      es modules
      esm
    `,
  },
  concerns: {
    database: `
      database access
      db access
      data access
      database quer*
      db quer*
      database call*
      db call*
      database operation*
      access to the database
      access the database
      query the database
      talk to the database
      talks to the database
      touch the database
      touches the database
      the orm
      sql queries
      queries
      the database
      the db
      orm
      orm call*
      query the db
      queries the database
      hit the database
      raw sql
      database code
    `,
    http: `
      http call*
      http request*
      network call*
      network request*
      network access
      api call*
      api request*
      outbound request*
      outbound http
      outgoing http
      outgoing request*
      http traffic
      make http call*
      make http request*
      make network call*
      make network request*
      the network
      make api call*
    `,
    environment: `
      environment variable*
      env var*
      environment access
      the environment
    `,
    logging: `
      all logging
      all log output
      log output
    `,
  },
  layers: {
    components: `
      component
      components
      ui components
      react component
      react components
    `,
    controllers: `
      controller
      controllers
    `,
    handlers: `
      handler
      handlers
      route handlers
      http handlers
      request handlers
      route handler
    `,
    services: `
      services
      service layer
    `,
    routes: `
      route
      routes
    `,
    views: 'views',
    domain: 'domain',
  },
  lengths: `
    length
    size
    limit
    long
    per
    split
    max
    maximum
  `,
  admissions: `
    legacy code
    legacy files
    legacy modules
    is legacy
    are legacy
    old code
    older code
    older files
    old files
    older modules
    existing code
    existing uses
    existing usages
    existing files
    existing call*
    leftover*
    predate*
    pre-date*
    grandfathered
    not the pattern
    do not copy
    don't copy
    do not imitate
    don't imitate
    not yet migrated
    not been migrated
    not migrated
    being migrated
    being phased out
    still use*
    still do*
    still import*
    still call*
    still has
    still have
    still contain*
    known exception*
    known offender*
    known violation*
    tech debt
    technical debt
    holdover*
    historical
  `,
  exemptions: `
    fine
    ok
    okay
    allowed
    exempt
    may
    can
    permitted
    acceptable
    excepted
    excluded
    aside
  `,
  example: `
    e.g
    eg
    example
    for instance
    such as
  `,
  hypothetical: `
    write * to
    write * * to
    write * * * to
    todo:
    e.g
    eg
    for example
    for instance
    such as
    like
    example*
    say
    create*
    creating
    add a
    adding a
    add an
    add new
    new file
    a new
    generate*
    generating
    write to
    writes
    written to
    save*
    output*
    produce*
    emit*
    scaffold*
    will be
    would
    planned
    proposed
    suggested
    recommended
    future
    if it exists
    if present
    if exists
    if there is
    if one exists
    if any
    optional*
    removed
    deleted
    no longer
    used to
    formerly
    historical*
    previously
    renamed
    moved from
    was
    were
    there is no
    does not exist
    doesn't exist
    do not exist
    gitignored
    git-ignored
    untracked
    upstream
    other repo*
    separate repo*
    their
    user's
    users'
    your project
    branch
    branches
    becomes
    maps to
    →
    ->
    ❌
    bad
    wrong
    repo's
    repository's
  `,
  unformatted: `
    rule file*
    instruction*
    skill*
    prompt*
    commit*
    subject
    pr
    pull request*
    markdown
    prose
    docs
    documentation
    docstring*
    comment*
    changelog*
    sql
    yaml
    yml
    json
    toml
    html
    css
    shell
    bash
    makefile*
    jsx
    attribute*
    message*
    title*
    description*
    frontmatter
    csv
    dash*
    sentence*
    translation*
    writing
    output
    template*
  `,
  persona:
    /^(?:you(?: are|'re|’re| will act as| act as)|(?:please )?act as|imagine you(?: are|'re)|assume the role of|your role is) an? [^.!?]{0,80}?\b(?:expert|engineer|developer|programmer|architect|assistant|specialist|guru|ninja|wizard|scientist|designer|professional|master)\b/i,
  clause: {
    filesUnder: 'files under {}',
    someFilesUnder: 'some files under {}',
    count: ' ({} files)',
    comma: ', ',
    and: ' and ',
    or: ' or ',
    stop: '.',
    gap: ' ',
    deeds: {
      import: ['{} imports {} directly.', '{} import {} directly.'],
      use: ['{} uses {}.', '{} use {}.'],
      name: ['{} is named differently.', '{} are named differently.'],
      place: ['{} is in the wrong place.', '{} are in the wrong place.'],
      length: ['{} is too long.', '{} are too long.'],
    },
    blank: ['Files under {} {}.', '<path>', '<do this>'],
    commits: 'Many earlier commits are written differently.',
    verdict: 'That is not the pattern; do not copy it.',
    oldVerdict: 'That is old code, not the pattern; do not copy it.',
    commitsVerdict: 'That is history, not the pattern; do not copy it.',
  },
};
