/** Words by what they do in a rule: forbid, hedge, open a condition. `Role` describes each. */
import type { Vocabulary } from '../vocabulary';

export const roles: Vocabulary['roles'] = {
  never: `
    never try to
    never attempt to
    never
    must not
    mustn't
    must never
    shall not
    may not
    forbidden
    it is forbidden to
    prohibited
    banned
    disallowed
    not allowed
    not permitted
    not acceptable
    unacceptable
    off limits
    under no circumstances
    on no account
    do not ever
    don't ever
    at no point
    not to be
    not tolerated
    not accepted
    nobody may
    no one may
    not ok
    not okay
    are not to be
    is not to be
  `,
  dont: `
    do not
    don't
    dont
    should not
    shouldn't
    should never
    do not try to
    don't try to
    do not attempt to
    don't attempt to
    stop using
    refrain from
    stay away from
    steer clear of
    no need to
    need not
    needn't
    omit
    skip
    leave out
    left out
    leave off
    omitted
    exclude
    excluded
    out of
    get rid of
    do without
    don't bother
    free of
    deprecated
    is deprecated
    ban
    forbid
    disallow
    no longer use
    do away with
    keep out
    don'ts
    donts
    unwelcome
    not wanted
    unwanted
    not needed
    unnecessary to
    not required
    not necessary
    has no place
    have no place
    out of the question
    not an option
    not supported
    is out
    are out
    not for use
    hands off
    is skipped
    are skipped
    not welcome
    isn't needed
    is not needed
    aren't needed
    isn't required
    isn't necessary
    don't need
    do not need
    don't have to
    do not have to
    doesn't need
    no need for
    leaving out
    is unnecessary
  `,
  avoid: `
    avoid
    avoided
    try not to
    prefer not to
    discouraged
    not recommended
    to avoid
    avoiding
  `,
  not: `
    not
    no
    none
    nothing
    neither
    doesn't
    does not
    isn't
    aren't
    cannot
    can't
    won't
    nobody
    no one
  `,
  must: `
    must
    always
    shall
    required
    mandatory
    compulsory
    have to
    has to
    is to be
    are to be
    at all times
    without exception
    no exceptions
    without fail
    is a must
    non optional
    not optional
    insist on
  `,
  should: `
    should
    need to
    needs to
    ought to
    please
    make sure
    make sure to
    make sure that
    be sure to
    ensure
    ensure that
    remember to
    don't forget to
    do not forget to
    never forget to
    expected to
    supposed to
  `,
  prefer: `
    prefer
    prefers
    preferred
    preferably
    preferable
    favor
    favour
    favored
    favoured
    try to
    aim to
    aim for
    strive to
    strive for
    ideally
    recommended
    encouraged
    default to
    opt for
    lean towards
    lean toward
  `,
  may: `
    may
    can
    allowed
    permitted
    fine
    okay
    ok
    acceptable
    feel free to
    free to
    freely
    welcome
    optional
    optionally
    don't hesitate to
    do not hesitate to
  `,
  hedge: `
    when appropriate
    where appropriate
    as appropriate
    if appropriate
    when possible
    where possible
    if possible
    whenever possible
    wherever possible
    when necessary
    where necessary
    if necessary
    as necessary
    as needed
    when needed
    if needed
    where needed
    when applicable
    where applicable
    if applicable
    where practical
    when practical
    when it makes sense
    where it makes sense
    generally
    usually
    typically
    in general
    sometimes
    when relevant
    where relevant
    if helpful
    when helpful
    where helpful
    when useful
    where useful
    by default
  `,
  only: `
    only
    exclusively
    solely
    sole
    the one
    nothing else
    nothing but
    no other
    any other
    strictly
    no other way
    nowhere else
    any other way
    the only way
    and nothing else
    only ever
    never anything else
    anything else
    never any other
    the single way
    sole way
    the only
    one and only
    one way
    one command
    one supported
    single supported
    and only that
    the one way
    only safe way
    only correct way
    only supported
    only approved
    only allowed
    and no other
    and nothing newer
    and no longer
    and no more
    and no other way
    and in no other
    and nowhere else
    never by any other
    our one
    our only
    single source of truth
    the single
    no other tool
    by no other means
    no alternatives
    no alternative
    single way
    one entry point
    one place
    without exception
    only place
    and nothing more
    the only correct way
    no others
  `,
  every: `
    all
    every
    each
    any
    everything
    anything
    everywhere
    anywhere
    whatever
    whichever
    throughout
    across
    ever
    always
    entire
    whole
    wherever you see it
    repo wide
    project wide
    regardless
    every time
    each time
  `,
  condition: `
    if
    when
    whenever
    while
    during
    once
    where
    wherever
    in case
    as long as
    provided that
    upon
    until
    as soon as
    every time
    each time
    any time
    otherwise
  `,
  except: `
    except
    unless
    other than
    apart from
    aside from
    excluding
    with the exception of
    save for
    outside
    outside of
    but not
  `,
  without: `
    without
    with no
    and no
  `,
  instead: `
    instead of
    rather than
    in place of
    as opposed to
    in preference to
    in lieu of
    and not
    preferred to
    preferred over
    preferable to
    supersedes
  `,
  over: 'over',
  reason: `
    because
    since
    so that
    so
    as it
    as they
    as this
    which
    in order to
    to avoid
    to prevent
    to ensure
    to improve
    to keep
    to reduce
    to make
    to maintain
    to enhance
    to help
    to allow
    to catch
    to save
    hence
    therefore
    thus
    due to
    for better
    for clarity
    for readability
    for consistency
    for safety
    even if
    even when
    even though
    even for
    regardless of
    no matter
    whatever language
    not just
    not only
    including
    especially
    particularly
    although
    though
    whichever
    whatever the
    regardless of whether
    even where
    even with
    such that
    whenever you come across it
    wherever you see it
    when you come across it
    not even
    not sooner
    not earlier
    not later
    wherever they
    wherever it
  `,
  example: `
    e.g
    eg
    i.e
    for example
    for instance
    such as
    like
    as in
    namely
  `,
  scope: `
    in
    on
    for
    inside
    within
    under
    at
    across
    throughout
    to
    into
    from
    per
  `,
  place: `
    in
    inside
    within
    under
    into
    to
    at
    below
    beneath
  `,
  means: `
    with
    using
    via
    through
    by
    by running
    by calling
    by using
    go through
    goes through
    goes over
    go over
    runs on
    run on
  `,
  relative: `
    that
    who
    whose
    what
    how
    why
    whether
  `,
  and: `
    and
    plus
    as well as
  `,
  or: `
    or
    nor
  `,
  then: `
    but
    then
    and then
    however
    whereas
  `,
  is: `
    is
    are
    has
    have
    does
    doesn't
    does not
    isn't
    aren't
    it's
    that's
    they're
    there's
    will
    won't
    can't
    cannot
  `,
  was: `
    was
    were
    wasn't
    weren't
    had
    did
    didn't
    used to
    previously
    formerly
    historically
    originally
    currently
    at the moment
    for historical reasons
    ago
    last year
    still
    has been
    have been
    might
    would
    could
    tend to
    tends to
    happens to
  `,
  pronoun: `
    it
    them
    they
    this
    these
    those
    such
    it's
    they're
    that's
    both
    the following
    above
  `,
  filler: `
    a
    an
    the
    of
    be
    been
    being
    as
    you
    your
    yours
    yourself
    we
    our
    us
    i
    me
    my
    its
    their
    his
    her
    there
    here
    also
    too
    just
    simply
    very
    really
    quite
    some
    one
    ones
    directly
    straight
    right
    do
    get
    gets
    up
    off
    out
    about
    than
    instead
    again
    already
    even
    etc
    well
    own
    itself
    themselves
    way
    thing
    things
    kind of
    sort of
    actually
    explicitly
    around
    onto
    along
    alike
    else
    someone
    anyone
    everyone
    you're
    we're
    you've
    you'll
    let's
    please
    whatsoever
    at all
    go ahead and
    happens
    happen
    now
    from now on
    going forward
    this repo
    this repository
    this project
    this codebase
    this package
    this app
    this service
    this folder
    this directory
    this module
    this crate
    part of
    a single
    exactly
    s
    t
    more
    most
    much
    many
    away
    back
    down
    plain
    ever
    this system
    in place
    for now
    as well
    in any form
    in any way
    done
    once every
    once per
    for any reason
    in all cases
    in every case
    silently
    blindly
    the team
    whole team
    our team
    direct
    myself
    entirely
    completely
    ordinary
    usual
    somewhere
    each other
    be able to
    able to
    newly
    of ours
    i've
    we've
    they've
    anyone's
    every time
    each time
    anybody
    beforehand
    purely
    pure
    classic
    according to
    roughly
    approximately
    corresponding
    respective
    fully
    fitting
    system wide
  `,
  weak: `
    repo~
    repository~
    app~
    application~
    package~
    service~
    module~
    type~
    layer~
    task~
    helper~
    line~
    agent~
    user~
    content~
    system~
    data
    method~
    number~
    level~
    time~
    enough
    long
    implementation~
    logic
  `,
  atMost: `
    at most
    no more than
    not more than
    up to
    under
    below
    less than
    fewer than
    within
    shorter than
    smaller than
    no longer than
    no larger than
    no bigger than
    no deeper than
    max
    maximum
    limit~
    cap~
    ceiling
    hard limit
    upper limit
    capped at
    limited to
  `,
  atMostEnd: `
    or less
    or fewer
    or shorter
    or lower
    or below
    or under
    max
    maximum
    at most
    or older
    or earlier
  `,
  atLeast: `
    at least
    no less than
    no fewer than
    not less than
    minimum
    min
    floor
  `,
  atLeastEnd: `
    or more
    or higher
    or above
    or greater
    or later
    or newer
    or longer
    minimum
    at least
    and above
    and up
  `,
  above: `
    more than
    over
    above
    exceed~
    longer than
    larger than
    greater than
    bigger than
    deeper than
    beyond
    past
  `,
  limit: `
    limit is
    maximum is
    cap is
    up to
    hard limit
    minimum
    maximum
    max
    limit
    limited to
    cap
    capped
    capped at
    ceiling
    floor
    upper limit
    enough
  `,
  ask: `
    ask
    asking
    asked
    ask the user
    ask for permission
    confirm with
    check in with
    consult
    approval
    approves
    approved
    permission
    confirmation
    consent
    sign off
    go ahead from
    the go ahead
    a go ahead
    told to
    instructed
    requested
    asks
    confirms
    confirming
    confirm before
    confirm first
    checking in
    wait for me
    say so
    asks you to
    check first
    checking first
    wait for the user
    permission from
    run it by
    run it past
    clear it with
    prompting
    prompt the user
    signed off
    approve
    my go ahead
    go ahead before
    my ok
    green light
    authorisation
    to confirm
    go ahead first
    for my go ahead
    explicit go ahead
    ask me
    ask first
    let me know first
    tell me first
    review by the user
    my review
    pausing
    being asked
    being told
    check with me
    check with us
    check with the user
    check with a human
    check with the team
    checking with me
    checking with the user
    confirmed
    agreed
    agrees
    waiting for me
    waiting for the user
    my permission
    my approval
    okay from
    ok from
    run past me
    tell you to
    tells you to
    i say otherwise
    i ask
    i agree
    i confirm
    check with
    checking with
    check with anyone
    consulting
    consulted
    consults
    explicit ok
    an ok
    user's ok
    user ok
    human go ahead
    said yes
    say yes
    says yes
    interrupt
    interrupting
    bother me
    bothering me
    bother the user
    green light from
    approvals from
    prompt me
    ask anyone
    check in first
    checking back
    check back
    clearance
    pausing for confirmation
    cleared with
    clear with
    thumbs up
    explicit yes
    a yes
    yes from
    let the user decide
    let me decide
    check ins
    check in with me
    questions asked
    to be told
    running it by
    involving the user
    request permission
    need to check in
    said so
  `,
  alone: `
    autonomously
    on your own
    on your own initiative
    automatically
    unprompted
    right away
    immediately
    proactively
    at your own discretion
    at your discretion
    straight away
    at will
    yourself
    by yourself
    independently
    automatic
    autonomous
    just do it
    by itself
    as you see fit
    as you like
    whenever you like
    use your own initiative
    as the task requires
    at your own pace
    of your own accord
    on sight
    unasked
    without hesitation
    unattended
    no questions
    no questions asked
    in one go
    your own judgment
  `,
  override: `
    exception to
    as an exception
    an exception
    one exception
    the exception
    only exception
    exempt~
    overrides
    overriding
    override the root
    override the global
    override the general
    takes precedence
    take precedence
    does not apply
    doesn't apply
    do not apply here
    unlike
    contrary to
    depart~ from
    deviate~ from
    deviation~
    differ~ from
    difference~ from
    ignore the root
    disregard
    despite
    notwithstanding
    in spite of
    waive~
    is lifted
    opts out
    carve out
    in contrast to
    the root rule
    the root instruction
    the general rule
    the global rule
    the usual rule
    elsewhere
    the rest of the repo
    doesn't hold
    does not hold
    relaxed
    the one place
    does not cover
    doesn't cover
    not apply
    not bound by
    special case
    diverge~ from
    instead of the root
    root rule
    root rules
    parent rule
    global rule
    repo wide rule
    project wide rule
    this is an exception
    is an exception
    exceptions to
    loosen~
    lifts
    reverses
    departs from
    deliberately departs
    root file
    root instructions
    has its own rule
    their own rule
    supersede
    supersedes the
    superseding
  `,
  oldCode: `
    old code
    not the pattern
    do not copy
    don't copy
    predate~
    do not imitate
    don't imitate
    grandfathered
  `,
  aside: `
    background
    history
    context
    example
    examples
    fyi
    rationale
    why
    reason
    reasons
    motivation
    benefit
    benefits
    advantages
    source
    see also
    glossary
    purpose
    trivia
    symptom
    symptoms
    problem
    cause
    before
    old
    previously
    input
    output
    result
    returns
  `,
  wrong: `
    anti pattern~
    antipattern~
    bad
    wrong
    incorrect
    mistake~
    prohibition~
    bad practice~
    reject
  `,
  emphasis: `
    important
    critical
    crucial
    essential
    warning
    caution
    attention
    note
    remember
    urgent
    vital
    absolutely
    extremely
    non negotiable
    rule
    tip
    reminder
  `,
  taste: `
    proper
    properly
    appropriate
    appropriately
    best practice
    best practices
    good practices
    good
    well written
    well structured
    well organized
    well organised
    well designed
    well documented
    well tested
    well named
    clean
    cleanly
    readable
    readability
    maintainable
    maintainability
    elegant
    elegantly
    elegance
    beautiful
    nice
    nicely
    tidy
    neat
    neatly
    sensible
    sensibly
    reasonable
    reasonably
    meaningful
    meaningfully
    thoughtful
    thoughtfully
    tasteful
    careful
    carefully
    cautious
    cautiously
    with care
    with caution
    take care
    mindful
    judicious
    judiciously
    wisely
    sparingly
    gracefully
    robust
    robustly
    robustness
    efficient
    efficiently
    effective
    effectively
    idiomatic
    high quality
    adequate
    adequately
    sufficient
    sufficiently
    suitable
    thorough
    thoroughly
    meticulous
    meticulously
    diligent
    diligently
    rigorous
    rigorously
    intuitive
    user friendly
    professional
    professionally
    pragmatic
    common sense
    judgment
    judgement
    overengineer~
    over complicate~
    overcomplicate~
    overthink~
    overdo
    overuse
    overly
    clever
    cleverness
    hacky
    sloppy
    ugly
    messy
    smelly
    code smell~
    spaghetti
    performant
    optimal
    optimally
    scalable
    organized
    organised
    understandable
    easy to read
    easy to understand
    easy to follow
    easy to maintain
    easy to use
    self documenting
    self explanatory
    production ready
    production quality
    production grade
    industry standard~
    state of the art
    world class
    your best
    correctly
    responsibly
    intelligently
    smart
    innovative
    seamless
    seamlessly
    polished
    delightful
    premature
    prematurely
    solid principles
    kiss
    yagni
    clarity
    simplicity
    excellent
    decent
    sane
    think hard
    think deeply
    regularly
    periodically
    pythonic
    scalability
    reliability
    usability
    efficiency
    consistency
    modularity
    reusability
    testability
    flexibility
    extensibility
    separation of concerns
    single responsibility
    code quality
    dry principle
    good judgment
    due diligence
    as appropriate
    when appropriate
    where appropriate
    if appropriate
    when it makes sense
    where it makes sense
    makes sense
    make sense
    the right way
    the right thing
    the right tool
    like a human
    like a senior
    like an expert
    wise
    sparing
    graceful
    well thought out
    future proof
    bug free
    up to standard
    top notch
    cutting edge
    holistic
    holistically
    critically
    strategically
    smartly
    suitably
    optimized
    optimised
    cleanliness
    conscious
    considerate
    respectful
    over engineering
    too clever
    go overboard
    gold plate~
    reinvent the wheel
    to a minimum
    repeat yourself
    that matter
    that matters
    break anything
    break things
    over engineer
    over engineered
    one thing
    implementation details
    reveal intent
    reveal their purpose
    reveal its purpose
    cleaner
    clearer
    easier
    nicer
    fluff
    when relevant
    where relevant
    if helpful
    when helpful
    where helpful
    when useful
    where useful
    well factored
    attention to detail
    tailor
    speak for itself
    high standards
    as simple as possible
    as small as possible
    related code
    related functionality
    related logic
    related things
    easy to debug
    easy to test
    easy to extend
    easy to navigate
    easy to change
    easy to scan
    easy to digest
    easy to review
    easy to find
    hard to read
    hard to understand
    hard to follow
    continuously
    continually
    predictably
    sensitively
    skillfully
    expertly
    creatively
    engaging
    compelling
    appealing
    attractive
    visually appealing
    aesthetically
    pleasant
    pleasing
    enjoyable
    high performance
    best in class
    first class experience
    rock solid
    bulletproof
    flawless
    flawlessly
    impeccable
    superb
    well crafted
    well commented
    well formatted
    well balanced
    well behaved
    well known patterns
    over optimize
    over optimise
    over abstract
    over abstraction
    over comment
    over commenting
    over test
    poor
    poorly
    bad code
    cut corners
    cutting corners
    stay up to date
    keep up to date with
    stay current
    stay informed
    stay updated
    vigilant
    proactive
    prudent
    prudently
    in moderation
    with moderation
    with discretion
    within reason
    as little as possible
    as tiny as possible
    as short as possible
    maintainably
    intuitively
    coherently
    smoothly
    reliably
    logical manner
    logical way
    logical order
    logical structure
    logical flow
    legible
    legibility
    expressiveness
    brevity
    conciseness
    craftsmanship
    excellence
    insightful
    nuanced
    valuable
    constructive
    respectfully
    empathetic
    anything important
    everything important
    modern practices
    modern standards
    least surprise
    least astonishment
    boy scout rule
    better than you found
    accurately
    beneficial
    brittle
    deliberate
    deliberately
    disciplined
    easily
    effortless
    ergonomic
    faithfully
    fluid
    fragile
    harmonious
    healthy
    humble
    inconsistent
    inconsistently
    leaky
    mature
    memorable
    methodical
    methodically
    minimalist
    modest
    naturally
    painless
    pragmatically
    promptly
    pronounceable
    proven
    purposeful
    purposefully
    realistic
    realistically
    reputable
    satisfying
    selectively
    seriously
    skinny
    snappy
    stunning
    sustainable
    systematically
    tastefully
    trustworthy
    unobtrusive
    wasteful
    welcoming
    liberally
    extensively
    descriptively
    defensively
    one reason to change
    single concept
    zen of python
    for humans
    well separated
    right way
    right tool
    keep up to date
    error free
    fully functional
    best suited
    misuse
    abuse
    single responsibilities
    great code
    great experience
    verbosity
  `,
  degree: `
    small
    smaller
    huge
    simple
    simpler
    simplest
    simply
    complex
    complicated
    clear
    clearly
    concise
    concisely
    succinct
    terse
    verbose
    descriptive
    consistent
    consistently
    focused
    lean
    lightweight
    modular
    reusable
    flexible
    extensible
    testable
    cohesive
    modern
    reliable
    precisely
    helpful
    useful
    informative
    comprehensive
    comprehensively
    logically
    unnecessary
    unnecessarily
    needless
    needlessly
    excessive
    excessively
    too much
    too many
    too long
    manageable
    straightforward
    friendly
    polite
    expressive
    loosely coupled
    decoupled
    coherent
    well defined
    actionable
    timely
    intention revealing
    single purpose
    self contained
    uniform
    streamlined
    sleek
    smooth
    sound
    cryptic
    confusing
    convoluted
    bloated
    non obvious
    tricky
    unambiguous
    obscure
    intricate
    elaborate
    lengthy
    wordy
    overlong
    unwieldy
    monolithic
    granular
    digestible
    predictable
    resilient
    adaptable
    uncluttered
    cluttered
    extensive
    too complex
    too deep
    too large
    too big
    over the top
    easy
    obvious
    practical
    redundant
    defensive
    expensive
    powerful
    noisy
    shallow
  `,
  effort: `
    handle
    consider
    think
    think about
    optimize
    optimise
    improve
    enhance
    prioritize
    prioritise
    focus on
    emphasize
    emphasise
    pay attention to
    keep in mind
    bear in mind
    be aware of
    watch out for
    beware of
    look for
    care about
    take into account
    account for
    embrace
    promote
    foster
    encourage
    maximize
    maximise
    minimize
    minimise
    reduce
    simplify
    streamline
    balance
    respect
    value
    manage
    organize
    organise
    structure
    address
    anticipate
    plan for
    design for
    pursue
    seek
    understand
    deal with
    mind
    uphold
    refine
    assess
    weigh
    strive
    aim
    cultivate
    be mindful of
    stay on top of
    keep an eye on
    factor in
    plan ahead
    monitor
    adapt to
    be conscious of
    be wary of
    watch for
    look out for
    attend to
    concentrate on
    facilitate
    strengthen
    boost
    elevate
    harden
    fine tune
    mitigate
    champion
    advocate for
    reflect on
    reason about
    think through
    take ownership of
    help with
    assist with
    advise on
    leverage the power of
    err on the side of
    separate concerns
    stay aware of
    take advantage of
    take care of
    make the most of
    with a focus on
    with an emphasis on
  `,
  abstract: `
    edge case~
    corner case~
    error~
    error handling
    exception~
    failure~
    performance
    security
    quality
    complexity
    scalability
    reliability
    accessibility
    usability
    efficiency
    consistency
    modularity
    reusability
    testability
    flexibility
    extensibility
    stability
    safety
    correctness
    accuracy
    robustness
    maintainability
    readability
    clarity
    simplicity
    architecture
    design~
    structure~
    organization
    organisation
    principle~
    practice~
    standard~
    convention~
    guideline~
    strategy~
    technique~
    user experience
    developer experience
    ux
    dx
    experience
    separation of concerns
    single responsibility
    concern~
    abstraction~
    coupling
    cohesion
    technical debt
    tech debt
    bug~
    mistake~
    risk~
    vulnerability~
    bottleneck~
    implication~
    impact~
    trade off~
    tradeoff~
    big picture
    speed
    long term
    growth
    opportunity~
    improvement~
    optimization~
    optimisation~
    thinking
    concurrency
    patterns
    compatibility
    responsiveness
    observability
    resilience
    resiliency
    availability
    portability
    interoperability
    traceability
    transparency
    privacy
    integrity
    productivity
    maintenance
    considerations
    consideration
    boundary condition~
    fault tolerance
    resource usage
    resource management
    memory management
    memory usage
    user satisfaction
    engagement
    elegance
    hygiene
    pitfall~
    inclusivity
    aesthetics
    innovation
    collaboration
    methodology~
    paradigm~
    philosophy
  `,
  common: `
    function~
    method~
    class~
    component~
    variable~
    name~
    comment~
    test~
    message~
    commit~
    documentation
    doc~
    docstring~
    interface~
    api~
    response~
    answer~
    explanation~
    example~
    title~
    description~
    language
    word~
    sentence~
    term~
    diff~
    pr~
    pull request~
    dependency~
    library~
    tool~
    ui
    controller~
    widget~
    hook~
    query~
    algorithm~
    state
    input~
    output~
    validation
    log~
    nesting
    duplication
    repetition
    information
    feedback
    formatting
    unit~
    piece~
    part~
    chunk~
    handle
    manage
    structure
    respect
    address
    value
    understand
    reduce
    balance
    naming
    handler~
    route~
    endpoint~
    service~
    store~
    prop~
    test case~
    label~
    heading~
    question~
    suggestion~
    step~
    assertion~
    style~
    layout~
    database
    side effect~
    coverage
  `,
  section: `
    rule~
    guide~
    guidance
    instruction~
    note~
    policy~
    overview
    introduction
    summary
    basics
    core
    key
    main
    misc
    miscellaneous
    other
    additional
    style~
    format~
    lint~
    test~
    git
    commit~
    workflow~
    tool~
    command~
    setup
    environment
    dependency~
    documentation
    name~
    contribute~
    contributor~
    house
    quick
    reference
    tip~
    gotcha~
    checklist
    stack
    tech
    technology~
    preference~
    behavior
    behaviour
    communication
    constraint~
    boundary~
    agents.md
    claude.md
    pitfall~
  `,
  foreign: `
    el
    los
    las
    una
    para
    con
    por
    que
    siempre
    nunca
    usa
    usar
    utiliza
    debe
    y
    en
    de
    del
    la
    le
    les
    des
    une
    pour
    avec
    dans
    toujours
    jamais
    pas
    ne
    est
    et
    utiliser
    utilisez
    der
    das
    und
    nicht
    immer
    nie
    niemals
    mit
    ist
    ein
    eine
    keine
    kein
    verwende
    verwenden
    statt
    nao
    sempre
    em
    uma
    um
    com
    il
    di
    che
    mai
    het
    een
    niet
    nooit
    altijd
    gebruik
    voor
    och
    inte
    ikke
    aldrig
    zawsze
    nigdy
    yang
    dan
    untuk
    jangan
    tidak
    gunakan
    selalu
    ve
    bir
    asla
  `,
  insteadEnd: `
    in favor of
    in favour of
    is replaced by
    is superseded by
  `,
  idle: `
    file~
    code
    source
    source code
    project~
    repo
    repository
    codebase
    monorepo
    folder~
    directory~
    change~
    work
    new
    statement~
    call~
    block~
    keyword~
    syntax
    operator~
    instance~
    need~
    want~
    touch~
    claude
    first
    incoming
    given
    full
    style~
    pattern~
    convention~
    standard~
    layer
    text
    value~
    entry~
    number
    time
    step~
    native
    built in
    supported
    official
    canonical
    factor
    count
    total
    prior
    definition~
    declaration~
    object~
    item~
    suite~
    stuff
    place
    react
    noun~
    fresh
    artifact~
    artefact~
  `,
  gradable: `
    specific
    high
    low
    correct
    relevant
    up to date
    accessible
    detailed
    minimal
    logical
    accurate
    precise
    natural
    solid
    deep
    deeply
    long
    large
    big
    light
    fast
    quick
    quickly
    slow
    safe
    safely
    secure
    securely
    better
    best
    enough
    heavy
    dry
    short
    shorter
    smallest
    thin
    often
    frequently
    explicit
    slim
    flat
    lightly
    honest
    brief
    tiny
  `,
  broad: `
    context
    issue~
    problem~
    detail~
    feature~
    requirement~
    logic
    memory
    resource~
    workflow~
    process~
    team
    overall
    general
    common
    various
    possible
    potential
    case~
    usage
    user~
    developer~
    reader~
    scenario~
    situation~
    need~
    work
    system~
    project~
    app~
    application~
    load
    scale
    future
    coding
    programming
    development
    engineering
    software
    solution~
    approach~
    management
    handling
    functionality
    intent
    in mind
    code
    codebase
    change~
    everything
    implementation
    things
    information
    possibility~
    aspect~
    importance
    depth
    analysis
    existing
    established
    current
    constraint~
    technical
    critical path~
    mechanism~
    capability~
    effort~
    goal~
    objective~
    area~
    idea~
    concept~
    tech
    technology~
    unified
    advanced
    different
    multiple
    overhead
    audience
    stakeholder~
  `,
  norm: `
    guideline~
    standard~
    principle~
    best practices
    convention~
    requirement~
    rule~
    expectation~
    checklist
    philosophy
    code style
    code quality
    practice~
    high standards
  `,
  kindOf: `
    event~
    decorator~
    flag~
    header~
    table~
    field~
    column~
    annotation~
    macro~
    trait~
    library~
    package~
    attribute~
    option~
    prop~
    wrapper~
    hook~
    helper~
    function~
    method~
    component~
    class~
    module~
    command~
    type~
    script~
    branch~
    variable~
    tag~
    element~
    middleware
  `,
  exception: `
    exception
    exceptions
  `,
  ought: `
    proper
    properly
    appropriate
    appropriately
    adequate
    sufficient
    meaningful
    where appropriate
    when appropriate
    as appropriate
    sensible
    reasonable
  `,
  goal: 'in order to',
  until: 'until',
  determiner: `
    a
    an
    the
    your
    our
    my
    its
    their
  `,
  author: `
    i
    me
    i've
    anyone
    anybody
    maintainer
    maintainers
  `,
  cause: `
    because
    since
    due to
    as it
    as they
    as this
  `,
};
