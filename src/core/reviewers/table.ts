// Every built-in reviewer. A new one takes a prompt in this folder and an entry in REVIEWERS.
import { instructsModel, isCiPath, isTestPath, type PathTest } from '../change/paths.js';
import type { RiskArea } from '../plan/plan.js';
import { keywords } from '../plan/keywords.js';

interface Reviewer {
  name: string;
  /** The bundler finds a file only by a literal path. */
  prompt: URL;
  /**
   * What earns it a domain seat: all lines of a file that it `owns`, and elsewhere those with its
   * `words`. Prose and lock files count for no field, and tests only for their own.
   */
  field?: { owns: PathTest; words: ReadonlySet<string> };
  /** It takes a domain seat that no field claims. Earlier entries go first. */
  fills?: true;
  /** It came after the first release, so a policy's own reviewer may have its name and its place. */
  replaceable?: true;
  /** Its place on the release profile's panel. */
  releaseSeat?: number;
  /** It judges the change as a whole, in one conversation, and owes no line a reading. */
  judgesOnly?: true;
  /** It answers for every line, so it is shown the edits that were taken back. */
  answersForAll?: true;
  /** Its confirmed `medium` gates, and no verifier lowers its grades. */
  strict?: true;
  /** It must say what it checked in files with these risks. */
  acknowledges?: RiskArea[];
}

/** The roles that are no reviewers. */
export const VERIFIER = 'verifier';
export const TRIAGE = 'triage';

// The three that the size and risk matrix seats by name.
export const REQUIREMENTS: Reviewer = {
  name: 'requirements',
  prompt: new URL('./requirements.md', import.meta.url),
  judgesOnly: true,
};

export const CODE: Reviewer = {
  name: 'code',
  prompt: new URL('./code.md', import.meta.url),
  answersForAll: true,
};

export const SECURITY: Reviewer = {
  name: 'security',
  prompt: new URL('./security.md', import.meta.url),
  releaseSeat: 1,
  answersForAll: true,
  strict: true,
  acknowledges: ['authentication', 'cryptography'],
};

export const COMPATIBILITY: Reviewer = {
  name: 'compatibility',
  prompt: new URL('./compatibility.md', import.meta.url),
  fills: true,
  replaceable: true,
};

const named =
  (pattern: RegExp): PathTest =>
  (path) =>
    pattern.test(path);

const INFRASTRUCTURE =
  /\.(tf|tfvars|hcl|bicep|nix|dockerfile)$|(^|\/)((Docker|Container|Proc|Vagrant)file|(docker-)?compose[\w.-]*\.ya?ml$|(serverless|kustomization)\.ya?ml$|nginx[\w.-]*\.conf$|(k8s|kubernetes|helm|terraform|ansible|deploy|infra)\/)/;

/** In the order that breaks ties: the narrower field first. */
export const REVIEWERS: readonly Reviewer[] = [
  REQUIREMENTS,
  CODE,
  SECURITY,
  {
    name: 'ai',
    prompt: new URL('./ai.md', import.meta.url),
    field: {
      owns: (path) => instructsModel(path) || /(^|\/)(llms?|ai|rag)[/.]/.test(path),
      words: keywords(`
        llm openai anthropic langchain ollama gemini embedding embeddings system_prompt max_tokens
        prompt_template system_message chat_completions messages_create tool_call tool_calls`),
    },
  },
  {
    name: 'data',
    prompt: new URL('./data.md', import.meta.url),
    field: {
      owns: named(
        /\.(sql|prisma)$|(^|\/)(migrations?|migrate|db|database|repositories|entities|dao)\/|Repository\.\w+$/,
      ),
      words: keywords(`
        sql db database transaction transactional rollback migration insert_into delete_from
        create_table alter_table order_by group_by foreign_key primary_key upsert prisma sqlalchemy
        sequelize mongoose knex gorm find_one find_many update_one update_many cursor_execute`),
    },
  },
  {
    name: 'infrastructure',
    prompt: new URL('./infrastructure.md', import.meta.url),
    field: {
      owns: (path) => isCiPath(path) || INFRASTRUCTURE.test(path),
      words: keywords(
        'kubernetes kubectl terraform docker helm cloudformation pulumi aws_cdk boto3',
      ),
    },
  },
  {
    name: 'frontend',
    prompt: new URL('./frontend.md', import.meta.url),
    field: {
      owns: named(
        /\.([jt]sx|vue|svelte|astro|html?|s?css|sass|less|erb|hbs|ejs|twig|component\.ts)$/,
      ),
      words: keywords(`
        aria inner_html query_selector class_list local_storage use_state use_effect on_click
        create_element window_location`),
    },
  },
  {
    name: 'performance',
    prompt: new URL('./performance.md', import.meta.url),
    field: {
      owns: named(/(^|[/_.-])(bench|benches|benchmarks?|perf|cache|caching)[/_.-]/),
      words: keywords(`
        cache cached memoize lru benchmark throttle debounce latency throughput alloc mmap
        with_capacity file_sync exec_sync batch_size prefetch`),
    },
  },
  COMPATIBILITY,
  {
    name: 'tests',
    prompt: new URL('./tests.md', import.meta.url),
    field: {
      owns: isTestPath,
      words: keywords('assert_eq cfg_test pytest unittest'),
    },
    fills: true,
    releaseSeat: 3,
  },
  {
    name: 'reliability',
    prompt: new URL('./reliability.md', import.meta.url),
    field: {
      owns: named(/(^|[/_.-])(workers?|queues?|jobs|scheduler|retry|health)[/_.-]/),
      words: keywords(`
        timeout deadline retry retries backoff idempotent idempotency mutex lock unlock semaphore
        atomic thread concurrent concurrency go_func wait_group shutdown sigterm circuit_breaker
        rate_limit reconnect abort catch except rescue recover finally queue metrics heartbeat`),
    },
    fills: true,
    releaseSeat: 2,
  },
];

/** Undefined for a scanner, and for a reviewer that a policy adds. */
export const reviewerNamed = (name: string): Reviewer | undefined =>
  REVIEWERS.find((reviewer) => reviewer.name === name);

/** Whether no reviewer of a policy may have this name. */
export const isReserved = (name: string): boolean =>
  REVIEWERS.some((each) => each.name === name && !each.replaceable) ||
  name === VERIFIER ||
  name === TRIAGE;

export const byStrictReviewer = ({ sources }: { sources: readonly string[] }): boolean =>
  sources.some((name) => reviewerNamed(name)?.strict);
