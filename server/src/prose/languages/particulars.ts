/** How much a word pins a rule down. Listed in English, and shared with other languages through the keys of `things`. */
import { group } from './meanings';

/** Constructs, artefacts and acts that one can point at in a diff or a transcript. */
export const isConcrete = group(
  `abbreviation alias allowlist alt anchor annotation aria argument array arrow assertion asterisk async attribute await
  backoff backtick backup badge barrel blank boolean brace bracket branch breakpoint bucket bullet button callback
  certificate changelog changeset checksum clause closure colon column comma comprehension console const constant
  constructor cookie coroutine cron curly cursor dash dataclass date debounce debugger decorator destructor destructure
  digit directive div docstring doctest emoji enum env eval exponential export facade factory fixture flag folder font
  footer foreach fragment generic getter glob goroutine goto guard hash header heading healthcheck hook http https
  hyphen icon id idempotent immutable import indent index inheritance inline integer interceptor interface jitter
  keyboard keyword lambda lazy letter license link literal loop lockfile lowercase macro manifest memoize middleware
  migrate mixin mock modal mutex namespace newline nonce null nullable operator paginate parameter parameterized
  parenthesis password path period pin pixel placeholder plural pointer port pr prefix private promise prop proxy
  punctuation pure quote readme readonly recursion reducer ref regex retry rollback row schema screenshot sealed secret
  selector semicolon setter signature singleton slug snapshot socket spread static stderr stdout strict string struct
  suffix switch symlink tab table tag ternary ticket timeout timestamp todo token trailing trait transaction tuple
  underscore union url var verb version viewport webhook whitespace wildcard apologize thank ask paste print push commit
  rebase amend rename delete remove install run sign encrypt escape sanitize redact composition declarative functional
  early discriminated venv virtual injection container dockerfile cli sentence paragraph list numbered summarize
  before after unit integration e2e pseudocode confirm shutdown contrast deeplink`,
);

/** Words that fit any project, so that a rule made of them asks for nothing in particular. */
export const isGeneral = group(
  `ability activity advantage advice alignment alternative assumption attention awareness balance basics behavior benefit
  boundary burden business care challenge choice cognitive complete concern confidence consequence core cost craft
  creativity criteria culture decision demand depth direction discipline domain ease ecosystem effect empathy
  enhancement enterprise essential evolution expectation expertise factor feel fit flow focus foundation friction
  fundamental gap governance guidance habit health hierarchy human idiom insight instinct intention intuition journey
  knowledge language latest layer lesson leverage level lifecycle limitation logical manner matter meaning mental
  mindset momentum nature necessary noise nuance operation outcome ownership pain people perspective philosophy piece
  platform possibility power preference principle priority procedure progress purpose quality reasoning redundancy
  related relationship relevance responsibility result rich role scope semantic sense setup significant situation skill
  speculative spirit strength strong structure style subtle success support taste tone truth understanding unexpected
  variety vision visual way whole world worth`,
);
