/** The words with which a text says what a project is built with. */
import type { StackWords } from '../stack-words';

export const stack: StackWords = {
  aside: `
    not
    no
    never
    don't
    doesn't
    isn't
    aren't
    won't
    can't
    cannot
    avoid*
    instead of
    rather than
    unlike
    vs
    versus
    compar*
    like
    similar
    equivalent
    inspired
    style of
    alternative*
    replac*
    migrat* from
    migrat* to
    migrated
    migrating
    migration guide
    switch*
    moved
    ported
    remov*
    deprecat*
    legacy
    old
    older
    former*
    previous*
    was
    were
    future
    planned
    plan to
    roadmap
    would
    might
    could
    likely
    probably
    maybe
    consider*
    e.g
    eg
    example*
    for instance
    such as
    upstream
    downstream
    consumer*
    their
    user's
    users'
    your project
    your app*
    your own
    if you
    if using
    if the project
    depending on
    anti-pattern*
    forbidden
    banned
    changelog
    history
    ❌
    🚫
  `,
  condition: `
    since
    until
    before
    prior
    earlier
    introduced
    added in
    new in
    as of
    upgrad*
    downgrad*
    bump*
    drop*
    will
    if
    unless
    when
    bug
    bugs
    broke*
    breaks
    fail*
    may
  `,
  feature: `
    syntax
    feature*
    style
    idiom*
    semantics
    type hint*
    typing
    generics
    union*
    builtin*
    built-in*
    stdlib
    api
    apis
  `,
  orLater: `
    or later
    or newer
    or higher
    or above
    or greater
    and later
    and newer
    and above
    and up
    at least
    minimum
    min
    msrv
  `,
  between: `
    or
    and
    to
    through
  `,
  version: `
    version
  `,
  port: `
    port
  `,
  itself: `
    project
    repo
    repository
    codebase
    monorepo
    workspace
    app
    application
    package
    library
    crate
    stack
    toolchain
    runtime
    language
    version
    development
    build
    current
    currently
    required
    minimum
    supported
    target
    pinned
    everything
  `,
  roughly: `
    about
    around
    roughly
    approximately
    approx
    nearly
    almost
    some
  `,
  over: `
    over
    more than
    at least
  `,
  stack: `
    stack
    dependenc*
    librar*
    framework*
    technolog*
    tooling
    built with
    built on
    powered by
    tools
    using
    via
    uses
    gem
    gems
  `,
  manager: `
    package manager
    package management
  `,
  workspace: `
    workspace*
    monorepo
  `,
  whole: `
    is a
    is an
    as a
    as an
    uses
    using
  `,
  crates: `
    crates
  `,
  packages: `
    packages
    workspaces
    workspace members
  `,
  files: `
    files
    modules
  `,
};
