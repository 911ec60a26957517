import { instructsModel, isCiPath, isTestPath, type PathTest } from '../change/paths.js';
import { keywords } from './keywords.js';

export interface Domain {
  name: string;
  /** Every changed line of such a file falls in the domain. */
  owns: PathTest;
  /** Elsewhere, the lines with one of these words do. */
  words: ReadonlySet<string>;
}

const named =
  (pattern: RegExp): PathTest =>
  (path) =>
    pattern.test(path);

const INFRASTRUCTURE =
  /\.(tf|tfvars|hcl|bicep|nix|dockerfile)$|(^|\/)((Docker|Container|Proc|Vagrant)file|(docker-)?compose[\w.-]*\.ya?ml$|(serverless|kustomization)\.ya?ml$|nginx[\w.-]*\.conf$|(k8s|kubernetes|helm|terraform|ansible|deploy|infra)\/)/;

/** In the order that breaks ties: the narrower domain first. */
export const DOMAINS: Domain[] = [
  {
    name: 'ai',
    owns: (path) => instructsModel(path) || /(^|\/)(llms?|ai|rag)[/.]/.test(path),
    words: keywords(`
      llm openai anthropic langchain ollama gemini embedding embeddings system_prompt max_tokens
      prompt_template system_message chat_completions messages_create tool_call tool_calls`),
  },
  {
    name: 'data',
    owns: named(
      /\.(sql|prisma)$|(^|\/)(migrations?|migrate|db|database|repositories|entities|dao)\/|Repository\.\w+$/,
    ),
    words: keywords(`
      sql db database transaction transactional rollback migration insert_into delete_from
      create_table alter_table order_by group_by foreign_key primary_key upsert prisma sqlalchemy
      sequelize mongoose knex gorm find_one find_many update_one update_many cursor_execute`),
  },
  {
    name: 'infrastructure',
    owns: (path) => isCiPath(path) || INFRASTRUCTURE.test(path),
    words: keywords('kubernetes kubectl terraform docker helm cloudformation pulumi aws_cdk boto3'),
  },
  {
    name: 'frontend',
    owns: named(
      /\.([jt]sx|vue|svelte|astro|html?|s?css|sass|less|erb|hbs|ejs|twig|component\.ts)$/,
    ),
    words: keywords(`
      aria inner_html query_selector class_list local_storage use_state use_effect on_click
      create_element window_location`),
  },
  {
    name: 'performance',
    owns: named(/(^|[/_.-])(bench|benches|benchmarks?|perf|cache|caching)[/_.-]/),
    words: keywords(`
      cache cached memoize lru benchmark throttle debounce latency throughput alloc mmap
      with_capacity file_sync exec_sync batch_size prefetch`),
  },
  { name: 'tests', owns: isTestPath, words: keywords('assert_eq cfg_test pytest unittest') },
  {
    name: 'reliability',
    owns: named(/(^|[/_.-])(workers?|queues?|jobs|scheduler|retry|health)[/_.-]/),
    words: keywords(`
      timeout deadline retry retries backoff idempotent idempotency mutex lock unlock semaphore
      atomic thread concurrent concurrency go_func wait_group shutdown sigterm circuit_breaker
      rate_limit reconnect abort catch except rescue recover finally queue metrics heartbeat`),
  },
];
