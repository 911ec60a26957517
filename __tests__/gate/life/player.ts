import { expect } from '@jest/globals';
import { httpError } from '../../../dev/model/replies.js';
import { defect, sound } from './honest-reviewer.js';
import { aLife } from './life.js';
import { Oracle } from './oracle.js';

const isGit = ({ path }) => path.includes('.git/');
const isWrite = (request) =>
  request.path === '/graphql'
    ? /^\s*mutation/.test(request.body.query)
    : request.method !== 'GET' && !isGit(request);

/** Plays steps on a pull request that sits on `layer`, so that a move to `main` brings new lines. */
export class Player {
  #files = { 'src/a.js': sound(0), 'src/b.js': null, 'src/c.js': null };
  #versions = [];
  #serial = 1;
  #base = 'layer';
  #reportedBase = 'layer';

  /** `reached` collects the kinds of outcome that the runs came to. */
  static async start(faulty, reached) {
    const player = new Player();
    player.reached = reached;
    if (faulty) player.#files['src/a.js'] = defect(0);
    player.life = await aLife();
    player.oracle = new Oracle(player.life);
    player.life.github.setRole('colleague', 'write');
    player.#rebase();
    player.life.edit({ base: 'layer' });
    return player;
  }

  #push(options) {
    this.#versions.push({ head: this.life.push(this.#files, options), files: this.#files });
  }

  #rebase() {
    const { github } = this.life;
    github.push('main', { 'src/upstream.js': sound(this.#serial++) });
    github.push('layer', { 'src/layer.js': 'export const layer = 1;\n' }, { force: true });
    this.#push({ force: true, from: 'layer' });
  }

  #command({ verb, by, which }) {
    const open = this.oracle.published.filter(({ status }) => status === 'open');
    const finding = open[which % open.length];
    const id = finding?.id ?? 'Q1';
    if (verb === 'waive') {
      this.oracle.waiverAsked(
        by,
        this.oracle.published.find((each) => each.id === id),
      );
    }
    if (verb === 'override') this.oracle.overrideAsked(by);
    const text = {
      review: 'review',
      full: 'review full',
      dispute: `dispute ${id} The caller checks it.`,
      waive: `waive ${id} We accept the risk.`,
      override: `override ${this.life.head} It must ship today.`,
    }[verb];
    this.life.github.comment(this.life.number, by, `/quorum ${text}`);
  }

  #act(act) {
    const { life } = this;
    switch (act.kind) {
      case 'push': {
        const write = { sound, defect, nothing: () => null }[act.content];
        this.#files = { ...this.#files, [act.path]: write(this.#serial++) };
        return this.#push();
      }
      case 'rebase':
        return this.#rebase();
      case 'revert':
        this.#files = this.#versions[act.to % this.#versions.length].files;
        return this.#push();
      case 'rewind':
        ({ head: life.head, files: this.#files } = this.#versions[act.to % this.#versions.length]);
        life.git('checkout', '--quiet', '-B', 'topic', life.head);
        return life.git('update-ref', `refs/pull/${life.number}/head`, life.head);
      case 'retarget':
        this.#base = this.#base === 'main' ? 'layer' : 'main';
        return life.edit({ base: this.#base });
      case 'edit brief':
        return life.edit({ body: `Export a value from each module, in format ${this.#serial++}.` });
      case 'delete summary':
        this.oracle.published = [];
        return life.summaries().forEach(({ id }) => life.github.deleteComment(id));
      case 'command':
        return this.#command(act);
    }
  }

  /** Does `act`, then its run, in which `failing` roles fail and GitHub is lost at a write. */
  async play({ act, failing = null, crashAt = null }) {
    const { life, oracle, reached } = this;
    this.#act(act);
    life.model.respondWith((call) => {
      if (failing === 'all' || failing === call.role) {
        reached.add('model failure');
        return httpError(400);
      }
      if (call.role === 'code') oracle.codeFinished(call);
      return life.honestly(call);
    });
    let writes = 0;
    const crashed = () => crashAt !== null && writes > crashAt;
    const recover = life.github.intercept((request) => {
      if (isWrite(request)) writes++;
      // Git would wait and try again after a 503.
      return crashed() ? { status: isGit(request) ? 404 : 503 } : undefined;
    });
    const before = { verdicts: life.verdicts().length, summary: life.summary() };
    const { result } = await life.run({ byComment: act.kind === 'command' }).finally(recover);

    const posted = life.verdicts().slice(before.verdicts);
    if (posted.some(({ state }) => state === 'success')) oracle.checkSuccess();
    if (posted.some(({ state }) => state === 'failure')) oracle.checkFailure();
    if (life.summary() !== before.summary) {
      oracle.checkNothingLost(result.findings);
      this.#reportedBase = this.#base;
    }
    oracle.checkNothingRepeated();

    if (crashed()) reached.add('crash');
    if (!oracle.overridden) for (const { state } of posted) reached.add(state);
    for (const { status } of result.findings) reached.add(status);
  }

  async overrideWithModelDown() {
    const step = { act: { kind: 'command', verb: 'override', by: 'admin' }, failing: 'all' };
    const unreportedBase = this.#base !== this.#reportedBase;
    await this.play(step);
    // An override on a base that no report has shown is refused once, and asked for again.
    if (unreportedBase && this.life.state() !== 'success') await this.play(step);
    expect(this.life.state()).toBe('success');
  }
}
