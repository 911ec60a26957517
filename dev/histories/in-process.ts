// The review-manager, the commands, the replies and the ledger's codec, with no git or network.
import { Anthropic } from '@anthropic-ai/sdk';
import { Ajv, type AnySchema } from 'ajv';
import { EMPTY_LEDGER, type Ledger } from '../../src/core/ledger.js';
import { defaultPolicy } from '../../src/core/policy.js';
import type { Precedent } from '../../src/core/precedent.js';
import { sendAnswers } from '../../src/gate/commands/answers.js';
import { applyCommand } from '../../src/gate/commands/effects.js';
import { parseCommands } from '../../src/gate/commands/parse.js';
import { answerAsked } from '../../src/gate/commands/questions.js';
import { refusalOf, type CommandContext } from '../../src/gate/commands/rules.js';
import { applyCommands } from '../../src/gate/commands/take.js';
import { decodeLedger, encodeLedger } from '../../src/gate/ledger/codec.js';
import { marked, markerOf } from '../../src/gate/threads/markers.js';
import { readReplies } from '../../src/gate/threads/replies.js';
import { requirementsFromFile } from '../../src/intake/requirements/compose.js';
import { review } from '../../src/review/manager.js';
import { describeCall, type RequestBody } from '../model/call.js';
import { countTokens } from '../model/prompt.js';
import { memoryGitHub } from './memory-github.js';
import { MemoryRepository } from './memory-repository.js';
import type { OpenDriver, Run } from './play.js';

const ASKED = requirementsFromFile('task.md', 'Tune the settings of each environment.');

/** An outsider's, so that its author may ask and may not decide. */
const PULL = {
  ...{ number: 1, title: '', description: '', author: 'author', byBot: false, assignees: [] },
  ...{ open: true, draft: false, fromFork: true, headBranch: 'topic', defaultBranch: 'main' },
  ...{ inPublicRepository: true, inStack: false, hasThreads: true },
};

const validators = new Map<string, unknown>();

/** Swaps a method until the function that is returned is called. */
function replace(owner: object, name: string, method: unknown): () => void {
  const before = Object.getOwnPropertyDescriptor(owner, name);
  Object.assign(owner, { [name]: method });
  return () =>
    before ? Object.defineProperty(owner, name, before) : Reflect.deleteProperty(owner, name);
}

/** Streaming replies and compiling the same schemas for each review would take most of the time. */
async function withShortcuts<T>(respond: Run['respond'], work: () => Promise<T>): Promise<T> {
  const stream = (body: RequestBody) => {
    const call = describeCall(body, {});
    const { content, stopReason } = respond(call);
    const message = {
      model: body.model,
      content: content.map((block) => ({ ...block, id: 'toolu_1' })),
      stop_reason: stopReason,
      usage: { input_tokens: countTokens(call.text), output_tokens: 1 },
    };
    return {
      on: (_: string, listener: (event: object, snapshot: object) => void) =>
        listener({ type: 'message_start' }, message),
      finalMessage: () => Promise.resolve(message),
    };
  };
  function compile(this: Ajv, schema: AnySchema) {
    const key = JSON.stringify(schema);
    const inherited = Object.getPrototypeOf(Ajv.prototype) as Ajv;
    if (!validators.has(key)) validators.set(key, inherited.compile.call(this, schema));
    return validators.get(key);
  }
  const undo = [
    replace(Anthropic.Messages.prototype, 'stream', stream),
    replace(Ajv.prototype, 'compile', compile),
  ];
  return work().finally(() => undo.forEach((each) => each()));
}

function obey(text: string, circumstances: CommandContext): Ledger {
  const [order] = parseCommands(`/quorum ${text}`);
  if (order?.kind !== 'review' && order?.kind !== 'waive' && order?.kind !== 'dispute')
    throw new Error(`"${text}" is no command.`);
  const refusal = refusalOf(order, circumstances);
  if (refusal !== null) throw new Error(`"${text}" was refused. ${refusal}`);
  return applyCommand(order, circumstances, new Date().toISOString());
}

/** The ledger as the next run would find it. */
export function stored(ledger: Ledger, headSha: string, baseBranch: string): Ledger {
  const gate = { ...ledger.gate, headSha, baseBranch };
  const decoded = decodeLedger(encodeLedger({ ...ledger, gate }, 1) ?? '');
  if (typeof decoded === 'string') throw new Error(`The stored ledger is ${decoded}.`);
  return decoded.ledger;
}

/** `manager` is there for tests, which put in one that cheats. */
export const inProcess =
  (manager = review): OpenDriver =>
  ({ contextWindow }) => {
    const repository = new MemoryRepository();
    const policy = { ...defaultPolicy(), contextWindow, forks: 'always' as const };
    let ledger = EMPTY_LEDGER;
    let precedents: Precedent[] = [];

    async function run({ state, command, forgetful, successor, threads, respond }: Run) {
      if (successor) {
        const contained = successor === 'release';
        const decided = ledger.findings.filter((finding) => finding.state !== 'open');
        const upheld = new Set(decided.map(({ id }) => id));
        const number = (precedents[0]?.number ?? 0) + 1;
        precedents = [{ number, url: '', ledger, contained, lendsReading: contained, upheld }];
        ledger = EMPTY_LEDGER;
      }
      const main = repository.commit(state.main);
      const layer = repository.commit(state.layer, main);
      const headSha = repository.commit(state.head, layer);
      const [baseBranch, baseSha] = [state.target, { main, layer }[state.target]];
      const pull = { ...PULL, headSha, baseBranch };
      const opened = repository.open({ baseSha, headSha });
      const known = { pull, mergeBase: baseSha, head: opened.trees.head };
      if (command !== null) {
        ledger = obey(command, {
          ...{ by: 'maintainer', role: 'maintain', edited: false, outsider: false, overriders: [] },
          ...{ ...known, orphaned: false, ledger },
        });
      }
      const request = {
        ...opened,
        baseBranch,
        precedents,
        archive: {
          open: (commits: { baseSha: string; headSha: string }) =>
            forgetful
              ? Promise.reject(new Error('The commit is gone.'))
              : Promise.resolve(repository.open(commits)),
          compare: (pairs: Parameters<MemoryRepository['compare']>[0]) =>
            Promise.resolve(repository.compare(pairs)),
        },
        rules: { policy, problems: [], guidelines: [], isGenerated: () => false },
        requirements: ASKED,
        proposedPolicyProblems: [],
        // Never dialled: the SDK's `stream` is replaced.
        model: { apiKey: 'stand-in', baseUrl: 'http://model.invalid' },
        signal: new AbortController().signal,
        record: () => undefined,
      };
      const github = memoryGitHub(threads);
      const comments = await readReplies(github, pull, ledger);
      const taken = await applyCommands({ ...known, github, comments, ledger, policy });
      const { answers, ...concluded } = await withShortcuts(respond, async () => {
        const applied = await answerAsked(request, { request, policy }, taken);
        return { ...applied, ...(await manager({ ...request, ledger: applied.ledger })) };
      });
      for (const finding of concluded.result.findings)
        if (finding.status === 'open' || threads.all.has(finding.id))
          threads.post(finding.id, marked('', markerOf(finding, null)));
      const [problem] = await sendAnswers(github, pull, answers, concluded.result);
      if (problem !== undefined) throw new Error(problem);
      ledger = stored(concluded.ledger, headSha, baseBranch);
      return concluded.result;
    }
    return { run, merges: true, talks: true };
  };
