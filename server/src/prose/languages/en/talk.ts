/** How a conversation shows that a rule was broken. */
import type { Vocabulary } from '../vocabulary';

export const talk: Vocabulary['talk'] = {
  filler: `
    a
    about
    after
    again
    all
    also
    always
    an
    and
    any
    are
    ask
    at
    be
    because
    been
    before
    but
    by
    can
    code
    could
    did
    do
    does
    doesn
    don
    dont
    each
    file
    files
    first
    for
    from
    get
    had
    has
    have
    here
    how
    if
    in
    instead
    into
    is
    isn
    it
    its
    just
    let
    like
    ll
    make
    may
    me
    more
    must
    my
    need
    never
    new
    no
    not
    now
    of
    on
    one
    only
    or
    other
    our
    out
    please
    re
    rule
    run
    should
    so
    some
    than
    that
    the
    their
    them
    then
    there
    these
    they
    this
    to
    up
    us
    use
    used
    using
    ve
    want
    was
    we
    were
    what
    when
    where
    which
    why
    will
    with
    without
    would
    yes
    you
    your
  `,
  admissions: `
    i shouldn't have
    i should not have
    my mistake
    my fault
    my bad
    i made a mistake
    i mistakenly
    by mistake
    my error
    i messed up
    i was wrong
    i should have asked
    i accidentally
    i violated
    i broke the rule
    i ignored your
    that was a mistake
    i apologi* for running
    i apologi* for editing
    sorry for running
    sorry for editing
  `,
  forbidding: `
    don't
    do not
    never
    stop
    please don't
    please do not
    please stop
    you must not
  `,
  corrections: `
    i told you not
    i told you never
    i said don't
    i said not
    i asked you not
    you shouldn't have
    you should not have
    you weren't supposed
    you were not supposed
    you are not allowed
    you're not allowed
    don't do that
    do not do that
    never do that
    don't ever
    stop doing that
    no, don't
    no, do not
    no, never
    i didn't ask you
    i did not ask you
    who told you
    why did you
    that was wrong
    that's wrong
    undo that
    revert that
  `,
};
