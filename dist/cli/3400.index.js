export const id = 3400;
export const ids = [3400,5570];
export const modules = {

/***/ 33400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explainToPerson: () => (/* binding */ explainToPerson),
  withPullRequest: () => (/* binding */ withPullRequest)
});

// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/core/policy.ts
var policy = __webpack_require__(32721);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/git/entries.ts
var entries = __webpack_require__(22964);
// EXTERNAL MODULE: ./src/git/process.ts
var git_process = __webpack_require__(45189);
// EXTERNAL MODULE: ./src/git/repository.ts + 4 modules
var repository = __webpack_require__(78002);
// EXTERNAL MODULE: ./src/git/store.ts + 1 modules
var git_store = __webpack_require__(67596);
;// CONCATENATED MODULE: ./src/git/fetch.ts








const NETWORK_VARIABLES = /^((https?|all|no)_proxy|GIT_(PROXY_)?SSL_CA(INFO|PATH)|SSL_CERT_(FILE|DIR)|CURL_CA_BUNDLE)$/i;
/** Faults that a retry cannot mend, each with its fix. */
const LASTING = [
    [
        /error: 40[134]|HTTP 40[134]|could not read Username|Authentication failed|repository .*not found/i,
        'Check that the token can read this repository: the workflow needs the permission `contents: read`.',
    ],
    [
        /not our ref|unadvertised object|couldn't find remote ref/,
        'The commit may have been replaced by a force-push. Run the review again on the current head.',
    ],
    [/certificate/i, "Set GIT_SSL_CAINFO to a file with the server's certificate authority."],
    [/error: 30\d/, 'The repository has moved. Run the review again from its new address.'],
    [/No space left/, 'Free some disk space on the runner.'],
];
const RETRY_DELAYS_MS = [1000, 3000];
const fixFor = (fault) => LASTING.find(([pattern]) => pattern.test(fault))?.[1];
/** A fetch failed in a way that may pass. */
class fetch_GitOutage extends setup_error/* SetupError */.w {
}
/** The token as it is sent, which must be masked like the token itself. */
const basicCredential = (token) => Buffer.from(`x-access-token:${token}`).toString('base64');
/** Brings the commits, without their history, into a private bare repository. */
async function fetchRepository(options) {
    const { token, signal, retryDelaysMs = RETRY_DELAYS_MS } = options;
    const commits = [...new Set(options.commits.map(entries/* objectId */.Tu))];
    for (let attempt = 0;; attempt += 1) {
        // A stopped fetch leaves lock files behind, so each attempt has a new folder.
        const store = await git_store/* Store */.i.create(commits[0]?.length === 64 ? 'sha256' : 'sha1', signal);
        const fault = await fetchOnce(store, { ...options, commits }).catch(async (error) => {
            await store.close();
            throw error;
        });
        if (fault === null)
            return new repository/* Repository */.L(store, laterFetches(store, { ...options, commits }));
        await store.close();
        const fix = fixFor(fault);
        const delay = retryDelaysMs[attempt];
        if (fix !== undefined || delay === undefined) {
            const cause = [basicCredential(token), token]
                .filter(Boolean)
                .reduce((text, secret) => text.replaceAll(secret, '***'), fault);
            const next = fix ?? 'Run the review again when the server can be reached.';
            const message = `Could not fetch the code (${cause}). ${next}`;
            throw fix === undefined ? new fetch_GitOutage(message) : new setup_error/* SetupError */.w(message);
        }
        await (0,external_node_timers_promises_.setTimeout)(delay, undefined, { signal }).catch(() => signal?.throwIfAborted());
    }
}
/** Apart from the first, since one missing commit fails a whole fetch. They take turns at git's locks. */
function laterFetches(store, options) {
    const held = new Set(options.commits);
    // They share their retries, so that an outage is waited for only once.
    const delaysLeft = [...(options.retryDelaysMs ?? RETRY_DELAYS_MS)];
    let queue = Promise.resolve();
    const fetch = async (wanted) => {
        const commits = [...new Set(wanted.map(entries/* objectId */.Tu))].filter((commit) => !held.has(commit));
        while (commits.length > 0) {
            const fault = await fetchOnce(store, { ...options, commits });
            if (fault === null)
                break;
            const delay = fixFor(fault) === undefined ? delaysLeft.shift() : undefined;
            if (delay === undefined)
                throw new Error('An earlier commit could not be fetched.');
            await (0,external_node_timers_promises_.setTimeout)(delay, undefined, { signal: options.signal });
            // A fetch that was stopped leaves this behind.
            await (0,promises_.rm)((0,external_node_path_.join)(store.dir, 'shallow.lock'), { force: true });
        }
        for (const commit of commits)
            held.add(commit);
    };
    return (wanted) => {
        const fetched = queue.then(() => fetch(wanted));
        queue = fetched.catch(() => undefined);
        return fetched;
    };
}
/** Null when the commits arrived, otherwise what went wrong. */
async function fetchOnce(store, options) {
    const { url, token, commits, stallMs = 45_000 } = options;
    const header = `AUTHORIZATION: basic ${basicCredential(token)}`;
    const env = {
        ...store.git.env,
        ...(0,git_process/* inheritedEnv */.C2)(NETWORK_VARIABLES),
        ...(0,git_process/* configEnv */._h)({
            ...git_store/* STORE_SETTINGS */.C,
            ...(/^https?:/.test(url) && { [`http.${new URL(url).origin}/.extraheader`]: header }),
            // After a redirect, git would send the header to the new host.
            'http.followRedirects': 'false',
            'fetch.unpackLimit': '1',
            'protocol.version': '2',
        }),
        GIT_ALLOW_PROTOCOL: 'https:http:file',
    };
    const flags = ['--depth=1', '--no-tags', '--no-recurse-submodules', '--progress'];
    const context = { ...store.git, env, ownGroup: true };
    // With a name for each commit, a later fetch brings only what these lack.
    const refspecs = commits.map((commit) => `${commit}:refs/fetched/${commit}`);
    const git = (0,git_process/* startGit */.BE)(context, ['fetch', ...flags, '--', url, ...refspecs]);
    git.stdin.end();
    git.stdout.resume();
    const stall = setTimeout(git.stop, stallMs);
    git.stderr.on('data', () => stall.refresh());
    const { status, stderr } = await git.exit.finally(() => clearTimeout(stall));
    if (status === null)
        return `no progress for ${stallMs / 1000} seconds`;
    return status === 0 ? null : (0,git_process/* complaint */.U4)(stderr);
}

;// CONCATENATED MODULE: ./src/github/blame.ts
/** The history only informs a review, which must not wait long for it. */
const MOST_MS = 10_000;
/** One request for all the files, so that the fetch can stay without history. */
const blameOn = (github, signal) => async (commit, files) => {
    const names = files.map((_, at) => `file${at}`);
    const query = `query ($owner: String!, $repo: String!, $commit: GitObjectID!, ${names.map((name) => `$${name}: String!`).join(', ')}) {
      repository(owner: $owner, name: $repo) { object(oid: $commit) { ... on Commit {
        ${names.map((name) => `${name}: blame(path: $${name}) { ranges { startingLine endingLine commit { oid committedDate message } } }`).join('\n')}
      } } }
    }`;
    const paths = Object.fromEntries(files.map(({ path }, at) => [`file${at}`, path]));
    const { data } = await github
        .until(AbortSignal.any([signal, AbortSignal.timeout(MOST_MS)]))
        .query({ to: 'read the history of the removed lines', needs: 'contents: read' }, query, {
        ...github.repository,
        commit,
        ...paths,
    });
    return names.map((name) => (data?.repository?.object?.[name]?.ranges ?? []).map((range) => ({
        from: range.startingLine,
        to: range.endingLine,
        commit: range.commit.oid,
        date: range.commit.committedDate.slice(0, 10),
        message: range.commit.message.trim(),
    })));
};

// EXTERNAL MODULE: ./src/github/client.ts
var github_client = __webpack_require__(96584);
;// CONCATENATED MODULE: ./src/github/commits.ts

async function commits_tipOf(github, branch) {
    const { data } = await github.send({ to: `read the branch ${branch}`, needs: 'contents: read' }, ({ rest }) => rest.git.getRef({ ...github.repository, ref: `heads/${branch}` }));
    return data.object.sha;
}
const commitOf = ({ sha, parents, commit }) => ({
    sha,
    message: commit.message,
    parents: parents.map((parent) => parent.sha),
    committedAt: commit.committer?.date ?? null,
});
/** One request for each page of 100 commits. */
async function commits_readComparison(github, base, head, mostPages = 1) {
    const commits = [];
    for (let page = 1;; page++) {
        const { data } = await github.send({ to: 'find the merge base', needs: 'contents: read' }, ({ rest }) => rest.repos.compareCommitsWithBasehead({
            ...github.repository,
            basehead: `${base}...${head}`,
            per_page: 100,
            page,
        }));
        commits.push(...data.commits.map(commitOf));
        const whole = commits.length >= data.total_commits;
        const [baseCommit, mergeBase] = [commitOf(data.base_commit), data.merge_base_commit.sha];
        if (whole || page >= mostPages)
            return { base, baseCommit, mergeBase, commits, whole };
    }
}
const commits_mergeBaseOf = async (github, base, head) => (await commits_readComparison(github, base, head)).mergeBase;
const PURPOSE = { to: 'list the open pull requests', needs: 'pull-requests: read' };
const OPEN = 'states: [OPEN], orderBy: { field: CREATED_AT, direction: ASC }';
/** A page holds 100 at most, so each request takes one from either end of the list. */
const BOTH_ENDS = (/* unused pure expression or super */ null && (`query ($owner: String!, $repo: String!, $after: String, $before: String) {
  repository(owner: $owner, name: $repo) {
    older: pullRequests(${OPEN}, first: 100, after: $after) {
      nodes { number headRefOid } pageInfo { more: hasNextPage cursor: endCursor }
    }
    newer: pullRequests(${OPEN}, last: 100, before: $before) {
      nodes { number headRefOid } pageInfo { more: hasPreviousPage cursor: startCursor }
    }
  }
}`));
/**
 * Their numbers, oldest first. All are listed: asking for a commit's pull requests would miss those
 * of forks, and the search index lags.
 */
async function openPullRequestsAt(github, headSha) {
    const heads = new Map();
    for (let cursors = {}, met = false; !met;) {
        const answer = await github.query(PURPOSE, BOTH_ENDS, { ...github.repository, ...cursors });
        // Part of the list would prove nothing about the rest.
        if (!answer.data?.repository || answer.errors?.length)
            throw unanswered(PURPOSE, answer);
        const { older, newer } = answer.data.repository;
        met = !older.pageInfo.more || !newer.pageInfo.more;
        for (const node of [...older.nodes, ...newer.nodes]) {
            if (node === null)
                continue;
            met ||= heads.has(node.number);
            heads.set(node.number, node.headRefOid);
        }
        cursors = { after: older.pageInfo.cursor, before: newer.pageInfo.cursor };
    }
    return [...heads.keys()].filter((number) => heads.get(number) === headSha).sort((a, b) => a - b);
}

// EXTERNAL MODULE: ./src/github/other-repository.ts
var other_repository = __webpack_require__(45570);
;// CONCATENATED MODULE: ./src/github/pulls/rule-facts.ts
// The facts that choose a policy's rule, from GitHub's own records: anyone can write a commit's author.

/** Its base, or for a layer of a stack the stack's base, by which GitHub's own rules go too. */
function landingBranchOf(pull) {
    const branch = pull.inStack ? pull.stackBase : pull.baseBranch;
    if (branch !== undefined)
        return branch;
    throw new setup_error/* SetupError */.w(`GitHub does not say which branch the stack of #${pull.number} lands on, so no rule can be chosen. Review it again, or take it out of the stack.`);
}
const GAP = "GitHub's record of the branch does not lead from its creation to this commit";
const RETARGETS = new Set(['base_ref_changed', 'automatic_base_change_succeeded']);
/** `record` is newest first. It may lag or have been cut, so each push must join on to the next. */
function doubtIn(record, { author, headSha }) {
    let expected = headSha;
    for (const { before, after, activity_type: type, actor } of record) {
        if (after !== expected)
            return GAP;
        if (actor?.login !== author)
            return `${actor?.login ?? 'an unknown account'} pushed to it too`;
        if (type === 'branch_creation')
            return null;
        expected = before;
    }
    return GAP;
}
/** Why someone besides the author may have put code in it; null when the records rule that out. */
async function doubtAboutPushers(github, pull) {
    if (pull.fromFork)
        return 'this repository has no record of who pushed to a fork';
    const { repository } = github;
    const { data } = await github.send({ to: `read who pushed to ${pull.headBranch}`, needs: 'contents: read' }, ({ rest }) => rest.repos.listActivities({
        ...repository,
        ref: `refs/heads/${pull.headBranch}`,
        direction: 'desc',
        per_page: 100,
    }));
    const doubt = doubtIn(data, pull);
    if (doubt !== null)
        return doubt;
    // A bot rebases on request, and would so push the commits of any branch that was once its base.
    const events = await github.send({ to: `read the events of #${pull.number}`, needs: 'pull-requests: read' }, (octokit) => octokit.paginate(octokit.rest.issues.listEvents, {
        ...repository,
        issue_number: pull.number,
        per_page: 100,
    }));
    return events.some(({ event }) => RETARGETS.has(event))
        ? "its base was changed, which can bring in other people's commits"
        : null;
}

// EXTERNAL MODULE: ./src/intake/rules.ts
var intake_rules = __webpack_require__(96339);
// EXTERNAL MODULE: ./src/core/verdict/incomplete.ts
var incomplete = __webpack_require__(11741);
// EXTERNAL MODULE: ./src/github/faults.ts
var faults = __webpack_require__(57918);
// EXTERNAL MODULE: ./src/intake/requirements/tracker.ts
var tracker = __webpack_require__(26725);
;// CONCATENATED MODULE: ./src/gate/run.ts





const endedBy = (why, ending) => ({
    result: incompleteResult(why),
    ending,
    problems: [],
});
const withProblems = (outcome, problems) => ({
    ...outcome,
    problems: [...outcome.problems, ...problems],
});
const withNote = (result, note) => note === null || result.notes.includes(note)
    ? result
    : { ...result, notes: [note, ...result.notes] };
/** What to tell the user of anything thrown. */
function obstacleOf(error) {
    if (error instanceof GitHubError) {
        const { message, fault } = error;
        if (isOutage(fault))
            return { message, cause: 'outage' };
        if (fault.code === 'bad-token' || fault.code === 'no-access')
            return { message, cause: 'setup' };
    }
    if (error instanceof TrackerError)
        return { message: error.message, cause: error.kind };
    if (error instanceof GitOutage)
        return { message: error.message, cause: 'outage' };
    if (error instanceof SetupError)
        return { message: error.message };
    const message = `Quorum stopped unexpectedly (${messageOf(error)}). Re-run the job, and report a bug if it happens again.`;
    return { message };
}
/** The same, but a cancellation explains whatever it broke. */
const run_obstacleIn = ({ signal }, error) => signal.aborted ? { ...obstacleOf(signal.reason), cause: 'cancelled' } : obstacleOf(error);

// EXTERNAL MODULE: ./src/core/findings/life.ts
var life = __webpack_require__(32946);
// EXTERNAL MODULE: ./src/core/precedent.ts
var precedent = __webpack_require__(98555);
// EXTERNAL MODULE: ./src/github/pulls/conversation.ts
var conversation = __webpack_require__(66685);
;// CONCATENATED MODULE: ./src/github/pulls/merges.ts


const merges_PURPOSE = { to: 'look up merged pull requests', needs: 'pull-requests: read' };
const FIELDS = '{ number merged headRefOid baseRefName mergeCommit { oid } }';
const AT_ONCE = 100;
/** The merged pull requests that the leads name, or that brought in their commits. */
async function merges_readMerges(github, { commits, numbers }) {
    const questions = [
        ...[...new Set(numbers)].map((number) => `pullRequest(number: ${number}) ${FIELDS}`),
        ...[...new Set(commits)].map((sha) => `object(oid: ${JSON.stringify(sha)}) { ... on Commit { pulls: associatedPullRequests(first: 10) { nodes ${FIELDS} } } }`),
    ];
    const merges = new Map();
    for (let from = 0; from < questions.length; from += AT_ONCE) {
        const asked = questions.slice(from, from + AT_ONCE).map((text, at) => `lead${at}: ${text}`);
        const answer = await github.query(merges_PURPOSE, `query ($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${asked.join('\n')} } }`, { ...github.repository });
        // A lead may point at nothing.
        if (!answer.data?.repository || answer.errors?.some(({ type }) => type !== 'NOT_FOUND'))
            throw unanswered(merges_PURPOSE, answer);
        for (const found of Object.values(answer.data.repository)) {
            for (const node of found && 'number' in found ? [found] : (found?.pulls?.nodes ?? [])) {
                if (!node?.merged || !node.mergeCommit)
                    continue;
                const { number, headRefOid: headSha, baseRefName: baseBranch } = node;
                merges.set(number, { number, headSha, baseBranch, sha: node.mergeCommit.oid });
            }
        }
    }
    return [...merges.values()];
}
/** False for a branch that has been deleted. */
async function merges_isProtected(github, branch) {
    const answer = await unlessAbsent(() => github.send({ to: `read the branch ${branch}`, needs: 'contents: read' }, ({ rest }) => rest.repos.getBranch({ ...github.repository, branch })));
    return answer?.data.protected === true;
}

// EXTERNAL MODULE: ./src/github/users.ts
var users = __webpack_require__(18267);
// EXTERNAL MODULE: ./src/core/findings/revisit.ts
var revisit = __webpack_require__(24758);
// EXTERNAL MODULE: ./src/core/ledger.ts
var ledger = __webpack_require__(32558);
// EXTERNAL MODULE: ./src/gate/commands/parse.ts
var parse = __webpack_require__(1521);
;// CONCATENATED MODULE: ./src/gate/commands/authority.ts



/** Why this person may not give the command; null if they may. */
function authority_lacksAuthority(command, finding, { by, role, pull, overriders, ledger }) {
    const needsMaintain = command.kind === 'override' ||
        command.kind === 'budget' ||
        (command.kind === 'waive' && finding?.severity === 'critical');
    if (role === 'none') {
        return `It needs ${needsMaintain ? 'maintain' : 'write'} access to this repository. Ask a maintainer to give the command.`;
    }
    if (command.kind === 'review' || command.kind === 'dispute')
        return null;
    if (role === 'admin' || overriders.some((login) => sameLogin(login, by)))
        return null;
    // It buys a review and decides nothing, so an author may give it.
    if (command.kind === 'budget')
        return role === 'maintain' ? null : 'It needs maintain access. Ask a maintainer or an admin.';
    if (isAuthor(by, pull, ledger)) {
        const ask = `Ask someone else with ${needsMaintain ? 'maintain' : 'write'} access, or an admin.`;
        return sameLogin(by, pull.author)
            ? `You cannot ${command.kind} on your own pull request. ${ask}`
            : `You cannot ${command.kind} on a pull request that was opened for you. ${ask}`;
    }
    if (!needsMaintain || role === 'maintain')
        return null;
    return `${command.kind === 'waive' ? 'Waiving a critical finding' : 'An override'} needs maintain access. Ask a maintainer or an admin.`;
}
/** Whether this person could waive such a finding on this pull request. */
const authority_mayWaive = (finding, who) => authority_lacksAuthority({ kind: 'waive', finding: finding.id, reason: '' }, finding, who) === null;
const authority_mayOverride = (who) => authority_lacksAuthority({ kind: 'override', sha: '', reason: '' }, undefined, who) === null;

;// CONCATENATED MODULE: ./src/github/teams.ts

const HIDDEN = (/* unused pure expression or super */ null && ([403, 404]));
/** `team` is "org/slug". Members of its child teams count, and people who are only invited do not. */
async function teams_readMembership(github, team, login) {
    const [org = '', team_slug = ''] = team.split('/');
    const purpose = { to: `look up the team ${team}`, needs: 'contents: read' };
    const membership = await unlessAbsent(() => github.send(purpose, ({ rest }) => rest.teams.getMembershipForUserInOrg({ org, team_slug, username: login })), HIDDEN);
    if (membership)
        return membership.data.state === 'active' ? 'member' : 'outside';
    // A token that cannot see the team gets the same answer as for someone who is not in it.
    const seen = await unlessAbsent(() => github.send(purpose, ({ rest }) => rest.teams.getByName({ org, team_slug })), HIDDEN);
    return seen ? 'outside' : 'unseen';
}

// EXTERNAL MODULE: ./src/report/markdown/syntax.ts
var syntax = __webpack_require__(13903);
// EXTERNAL MODULE: ./src/core/findings/disputes.ts
var disputes = __webpack_require__(22877);
;// CONCATENATED MODULE: ./src/gate/commands/rules.ts








const EDITED = 'The comment was edited. Give the command in a new comment.';
const ORPHANED = "This thread's record was lost, with its findings. Look at the summary comment, then give the command in a new comment on the pull request's page.";
const notTheHead = (sha, headSha) => headSha.startsWith(sha)
    ? null
    : `${codeSpan(sha)} is not the head of this pull request. Look at ${codeSpan(headSha)}, then repeat the command with that commit.`;
/** A commit can be crafted to share a short prefix with the one that was looked at. */
const ambiguous = (sha, { pull, ledger: { gate } }) => gate.headSha !== pull.headSha && gate.headSha.startsWith(sha)
    ? `${codeSpan(sha)} names both the last reported commit and a newer one. Look at ${codeSpan(pull.headSha)}, then repeat the command with the whole id.`
    : null;
const lacksReason = ({ kind, reason }) => hasWords(reason) ? null : `It needs a reason, for the record: ${USAGE[kind]}.`;
const otherWays = (id) => `Fix it, or have it accepted with \`/quorum waive ${id} <reason>\`.`;
/** What a dispute that `refusalOf` would grant still lacks, if it follows a lost one. */
async function lacksNewCode(command, { ledger, head }) {
    if (command.kind !== 'dispute')
        return null;
    const { finding: id, reason } = command;
    const finding = ledger.findings.map(shownFinding).find((each) => each.id === id);
    if (!finding || nextDispute(finding) !== 'new-code')
        return null;
    const cites = await (head && citesNewCode(reason, finding, head).catch(() => null));
    if (cites === null)
        return 'Quorum could not read the code that it cites. Repeat the command.';
    return cites
        ? null
        : `${id} has had its one dispute. A further one must cite code that was not yet weighed, by a path and a line that exists in the head commit: \`/quorum dispute ${id} <path>:<line> <reason>\`. ${otherWays(id)}`;
}
function unfitFinding({ kind, finding: id }, finding) {
    if (!finding)
        return `There is no finding ${id}. The summary comment lists the current ids.`;
    if (finding.status !== 'open')
        return `${id} is already ${finding.status}, so there is nothing to do.`;
    if (kind === 'waive')
        return null;
    const instead = otherWays(id);
    return {
        any: null,
        scanner: `${id} comes from a scanner, which weighs no arguments. ${instead}`,
        waiting: `${id} has a dispute that is not yet heard. \`/quorum review\` has it heard.`,
        spent: `${id} has had both of its disputes. ${instead}`,
        'new-code': null,
    }[nextDispute(finding)];
}
function unsettledBase({ ledger: { gate }, pull, mergeBase }) {
    if (gate.baseBranch !== '' && gate.baseBranch !== pull.baseBranch) {
        return `The base changed from ${codeSpan(gate.baseBranch)} to ${codeSpan(pull.baseBranch)} since the last report. Look at the change again, then repeat the command.`;
    }
    return mergeBase === null
        ? 'Quorum could not find the merge base, so it cannot tell which change would pass. The job log says why. Repeat the command once that is resolved.'
        : null;
}
/** Why the command is refused and what to do instead, in Markdown; null when it is granted. */
function rules_refusalOf(command, context) {
    const { edited, orphaned, ledger, pull, outsider } = context;
    // Any writer can edit a comment, and so put words in an admin's mouth.
    if (edited)
        return EDITED;
    if (orphaned)
        return ORPHANED;
    const finding = 'finding' in command
        ? ledger.findings.map(shownFinding).find(({ id }) => id === command.finding)
        : undefined;
    const unauthorised = lacksAuthority(command, finding, context);
    if (unauthorised !== null)
        return unauthorised;
    switch (command.kind) {
        case 'review':
            if (command.sha !== null)
                return notTheHead(command.sha, pull.headSha);
            return outsider
                ? `The author has no write access, so name the commit that you have looked at: \`/quorum review ${command.full ? 'full ' : ''}${pull.headSha}\`.`
                : null;
        case 'budget':
            return null;
        case 'override':
            return (notTheHead(command.sha, pull.headSha) ??
                ambiguous(command.sha, context) ??
                lacksReason(command) ??
                unsettledBase(context));
        default:
            return unfitFinding(command, finding) ?? lacksReason(command);
    }
}
const MOST_QUESTIONS = 30;
const MOST_ANSWERS_IN_A_THREAD = 6;
/** Why a question gets no answer from a model. `held` is whether the review waits for a writer. */
function refusalToAnswer({ finding: id, reason }, { by, role, edited, pull, ledger }, { held, answersInThread }) {
    if (edited)
        return EDITED;
    if (role === 'none' && !sameLogin(by, pull.author))
        return 'Only the author and people with write access get answers.';
    if (role === 'none' && held)
        return `Answers wait until someone with write access comments \`/quorum review ${pull.headSha}\`.`;
    if (!ledger.findings.some((finding) => finding.id === id))
        return `There is no finding ${id}. The summary comment lists the current ids.`;
    if (!hasWords(reason))
        return `It needs a question: ${USAGE.ask}.`;
    const { questions } = ledger.gate.talk ?? NO_TALK;
    return questions >= MOST_QUESTIONS || answersInThread >= MOST_ANSWERS_IN_A_THREAD
        ? `A thread gets ${MOST_ANSWERS_IN_A_THREAD} answers, and a pull request ${MOST_QUESTIONS}. \`/quorum dispute\` and \`/quorum waive\` still work.`
        : null;
}

;// CONCATENATED MODULE: ./src/gate/commands/overriders.ts
// The teams among the policy's `overriders`. They are looked up only when that could change an answer.




async function standingInTeams(github, overriders, login) {
    const unseen = [];
    for (const team of overriders.filter((name) => name.includes('/'))) {
        const membership = await readMembership(github, team, login);
        if (membership === 'member')
            return { isMember: true, unseen: [] };
        if (membership === 'unseen')
            unseen.push(team);
    }
    return { isMember: false, unseen };
}
/** Whether `by` may do a thing, given who may under a list of overriders, with teams counted. */
async function overriders_mayWithTeams(github, { by, overriders }, may) {
    return may(overriders) || (may([by]) && (await standingInTeams(github, overriders, by)).isMember);
}
/** `refusalOf`, with the members of a listed team counted as overriders. */
async function refusalWithTeams(github, command, context) {
    const refusal = refusalOf(command, context);
    const asMember = refusalOf(command, { ...context, overriders: [context.by] });
    if (refusal === null || refusal === asMember)
        return refusal;
    const { isMember, unseen } = await standingInTeams(github, context.overriders, context.by);
    if (isMember)
        return asMember;
    if (unseen.length === 0)
        return refusal;
    return `${refusal} Quorum cannot see ${listOf(unseen.map((team) => codeSpan(team)))}, so it cannot tell whether you are in it. Check the name in \`overriders\`, and give \`github-token\` a token that can read the organisation's members.`;
}

;// CONCATENATED MODULE: ./src/gate/commands/rule-change.ts
// An author chooses the base, and with it the rule. So nothing gained under one rule counts under another.







/** A rule may have chosen the verifier's model, so what it refuted or lowered is heard again. */
function unjudged(finding, revision) {
    const { state, places, dispute } = finding;
    if (state !== 'open' && state !== 'refuted')
        return finding;
    const reported = places.map((place) => ({ ...unverified(place), late: false }));
    if (state === 'open')
        return withPlaces(finding, reported);
    const unheard = { ...finding, dispute: dispute && { ...dispute, heard: false } };
    return move(withPlaces(unheard, reported), 'open', null, revision);
}
/** Unlike a full review, it also forgets what was passed, so that no finding is excused as late. */
function unread(ledger) {
    const { reading, findings, ...rest } = forgetReading(ledger);
    return {
        ...rest,
        opinion: null,
        reading: reading && {
            ...reading,
            roles: reading.roles.map((role) => ({ ...role, passed: '' })),
        },
        findings: findings.map((finding) => unjudged(finding, ledger.revision)),
    };
}
/** A rule may have named overriders of its own, so a decision stands only if it could be given now. */
async function withoutLapsedDecisions(known, { github, pull, overriders }) {
    async function could(by, may) {
        if (!by)
            return false;
        const who = { by, role: await readRole(github, by), pull, ledger: known };
        return mayWithTeams(github, { by, overriders }, (named) => may({ ...who, overriders: named }));
    }
    let ledger = known;
    for (const finding of known.findings.filter(({ state }) => state === 'waived')) {
        const by = giverOf(known, finding.id, 'waive')?.by;
        if (!(await could(by, (who) => mayWaive(shownFinding(finding), who))))
            ledger = withFinding(ledger, move(finding, 'open', null, ledger.revision));
    }
    return (await could(known.gate.override?.by, mayOverride))
        ? ledger
        : { ...ledger, gate: { ...ledger.gate, override: null } };
}
/** A decision was carried here for one base. After a retarget it must be carried anew, if it can be. */
function underBase(ledger, baseBranch) {
    if (ledger.gate.baseBranch === baseBranch)
        return ledger;
    const findings = ledger.findings.map((finding) => {
        const { carriedFrom, ...own } = finding;
        if (!carriedFrom)
            return finding;
        if (own.state === 'refuted')
            return unjudged({ ...own, dispute: null }, ledger.revision);
        const waiver = giverOf(ledger, own.id, 'waive');
        const wasGivenHere = waiver !== null && waiver.madeIn === undefined;
        return own.state === 'waived' && !wasGivenHere
            ? move(own, 'open', null, ledger.revision)
            : finding;
    });
    return { ...ledger, findings };
}
const rule_change_wasJudgedUnder = ({ gate }, applied = []) => JSON.stringify(gate.rules ?? []) === JSON.stringify(applied);
/** Records the rules that apply now, and starts afresh if the ledger was kept under others. */
async function underRules(ledger, applied, facts) {
    if (rule_change_wasJudgedUnder(ledger, applied))
        return ledger;
    const fresh = await withoutLapsedDecisions(unread(ledger), facts);
    const { rules: _, ...gate } = fresh.gate;
    return { ...fresh, gate: { ...gate, ...(applied.length > 0 && { rules: applied }) } };
}

// EXTERNAL MODULE: ./src/gate/ledger/open.ts + 2 modules
var ledger_open = __webpack_require__(36481);
;// CONCATENATED MODULE: ./src/github/issues.ts


const issues_PURPOSE = { to: 'read the linked issues', needs: 'issues: read' };
const issues_FIELDS = 'number url title body comments { totalCount } repository { nameWithOwner isPrivate }';
const SUB_ISSUES = `subIssues(first: 50) { totalCount nodes { ${issues_FIELDS} } }`;
/** Any other error may hide an issue that exists, and requirements must not shrink by accident. */
const OUT_OF_REACH = ['NOT_FOUND', 'FORBIDDEN'];
const inRepository = ({ owner, repo }, selection) => `repository(owner: ${JSON.stringify(owner)}, name: ${JSON.stringify(repo)}) { ${selection} }`;
function queryFor(pull, addresses, fields) {
    const closing = `closingIssuesReferences(first: 25) { totalCount nodes { ${fields} } }`;
    const addressed = addresses.map((address, index) => {
        const issue = `issueOrPullRequest(number: ${address.number}) { __typename ... on Issue { ${fields} } }`;
        return `at${index}: ${inRepository(address, issue)}`;
    });
    const own = inRepository(pull, `pullRequest(number: ${pull.number}) { ${closing} }`);
    return `{ ${own} ${addressed.join(' ')} }`;
}
function readPage(page) {
    const issues = (page?.nodes ?? []).filter((node) => node !== null).map(issueOf);
    return { issues, unread: (page?.totalCount ?? 0) - issues.length };
}
function issueOf({ number, url, title, body, repository, comments, subIssues }) {
    const [owner = '', repo = ''] = repository.nameWithOwner.split('/');
    const { issues, unread } = readPage(subIssues);
    return {
        owner,
        repo,
        number,
        url,
        title,
        body: body ?? '',
        isPrivate: repository.isPrivate,
        hasComments: (comments?.totalCount ?? 0) > 0,
        subIssues: issues,
        unreadSubIssues: unread,
    };
}
const lacksSubIssues = ({ data, errors = [] }) => !data && errors.some(({ message }) => message.includes('subIssues'));
/** One request, however many issues there are; two on a server that has no sub-issues. */
async function readLinkedIssues(github, number, addresses) {
    const ask = (fields) => github.query(issues_PURPOSE, queryFor({ ...github.repository, number }, addresses, fields));
    let answer = await ask(`${issues_FIELDS} ${SUB_ISSUES}`);
    if (lacksSubIssues(answer))
        answer = await ask(issues_FIELDS);
    const { data } = answer;
    const errors = (answer.errors ?? []).filter(({ type = '' }) => !OUT_OF_REACH.includes(type));
    if (errors.length > 0)
        throw (0,github_client.unanswered)(issues_PURPOSE, { errors });
    // The pull request was read a moment ago, so an answer without it is a fault.
    if (!data?.repository?.pullRequest)
        throw (0,github_client.unanswered)(issues_PURPOSE, answer);
    const closing = data.repository.pullRequest.closingIssuesReferences;
    const { issues, unread } = readPage(closing);
    return {
        closing: issues,
        unreadClosing: closing ? unread : 1,
        addressed: addresses.map((_, index) => {
            const node = data[`at${index}`]?.issueOrPullRequest;
            if (!node)
                return 'unreadable';
            return node.__typename === 'Issue' ? issueOf(node) : 'pull-request';
        }),
    };
}
const COMMENTS = `pageInfo { hasPreviousPage startCursor } nodes { url body author ${users/* ACTOR */.W1} editor ${users/* ACTOR */.W1} lastEditedAt authorAssociation isMinimized }`;
const MOST_COMMENT_PAGES = 5;
const commentOf = (node) => ({
    url: node.url,
    body: node.body,
    writers: (node.lastEditedAt ? [node.author, node.editor] : [node.author]).map(users/* loginOf */.DQ),
    associated: ['OWNER', 'MEMBER', 'COLLABORATOR'].includes(node.authorAssociation),
    hidden: node.isMinimized,
});
/** The latest first. `more` says that there are older ones than were read. */
async function readIssueComments(github, issue) {
    const comments = [];
    let before = null;
    for (let pages = 0; pages < MOST_COMMENT_PAGES; pages++) {
        const selection = `issue(number: ${issue.number}) { comments(last: 100, before: ${JSON.stringify(before)}) { ${COMMENTS} } }`;
        const answer = await github.query(issues_PURPOSE, `{ ${inRepository(issue, selection)} }`);
        const page = answer.data?.repository?.issue?.comments;
        if (!page || answer.errors?.length)
            throw (0,github_client.unanswered)(issues_PURPOSE, answer);
        comments.push(...(page.nodes ?? [])
            .filter((node) => node !== null)
            .map(commentOf)
            .reverse());
        if (!page.pageInfo.hasPreviousPage)
            return { comments, more: false };
        before = page.pageInfo.startCursor;
    }
    return { comments, more: true };
}

// EXTERNAL MODULE: ./src/core/schema.ts
var schema = __webpack_require__(12032);
;// CONCATENATED MODULE: ./src/github/pulls/pull-requests.ts

async function readPullRequest(github, number) {
    const { data } = await github.send({ to: `read pull request #${number}`, needs: 'pull-requests: read' }, ({ rest }) => rest.pulls.get({ ...github.repository, pull_number: number }));
    // GitHub's types promise both, but a deleted account or fork leaves null.
    const author = data.user;
    const source = data.head.repo;
    const stack = 'stack' in data ? data.stack : null;
    const stackBase = (0,schema/* isMapping */.pi)(stack) && (0,schema/* isMapping */.pi)(stack.base) ? stack.base.ref : null;
    return {
        number,
        title: data.title,
        description: data.body ?? '',
        open: data.state === 'open',
        draft: data.draft === true,
        author: author?.login ?? null,
        byBot: author?.type === 'Bot',
        assignees: (data.assignees ?? []).map(({ login }) => login),
        fromFork: source?.full_name !== data.base.repo.full_name,
        headSha: data.head.sha,
        headBranch: data.head.ref,
        baseBranch: data.base.ref,
        defaultBranch: data.base.repo.default_branch,
        inPublicRepository: !data.base.repo.private,
        inStack: Boolean(stack),
        ...(typeof stackBase === 'string' && { stackBase }),
        hasThreads: data.review_comments > 0,
    };
}
async function hasOpenPullRequest(github, branch) {
    const head = `${github.repository.owner}:${branch}`;
    const { data } = await github.send({ to: 'list the open pull requests', needs: 'pull-requests: read' }, ({ rest }) => rest.pulls.list({ ...github.repository, state: 'open', head, per_page: 1 }));
    return data.length > 0;
}
async function addLabel(github, number, label) {
    await github.send({ to: `add the label "${label}"`, needs: 'pull-requests: write' }, ({ rest }) => rest.issues.addLabels({ ...github.repository, issue_number: number, labels: [label] }));
}

// EXTERNAL MODULE: ./src/intake/requirements/compose.ts + 3 modules
var compose = __webpack_require__(17444);
// EXTERNAL MODULE: ./src/intake/requirements/references.ts
var requirements_references = __webpack_require__(21995);
// EXTERNAL MODULE: ./src/intake/requirements/tool-sections.ts
var tool_sections = __webpack_require__(48764);
;// CONCATENATED MODULE: ./src/gate/commands/authors.ts
const MOST_REMEMBERED = 20;
const ASKED_BY = /\b(?:(?:requested|started|created|opened|initiated|triggered) by|on behalf of)[*_:\s]{1,6}\[?@([a-z\d][\w-]{0,38})/gi;
/** The people for whom an agent opened it, as far as GitHub or the agent shows them now. */
function requestersOf({ author, byBot, assignees, description, }) {
    if (!byBot)
        return [];
    // An agent is assigned beside whoever asked. A dependency bot assigns its reviewers, and not itself.
    const assigned = author !== null && assignees.includes(author) ? assignees : [];
    const named = [...description.matchAll(ASKED_BY)].flatMap(([, login]) => login ?? []);
    return [...assigned, ...named].filter((login) => login !== author);
}
/** They are remembered, since they can unassign themselves and edit the description. */
function withRequesters(ledger, pull) {
    const known = new Set([...(ledger.gate.requesters ?? []), ...requestersOf(pull)]);
    if (known.size === 0)
        return ledger;
    return { ...ledger, gate: { ...ledger.gate, requesters: [...known].slice(0, MOST_REMEMBERED) } };
}
const authors_sameLogin = (one, other) => one.toLowerCase() === other?.toLowerCase();
const authors_isAuthor = (login, { author }, { gate }) => [author, ...(gate.requesters ?? [])].some((each) => authors_sameLogin(login, each));
/** The agent that opened the pull request from a branch here, which takes write access. */
const isOwnAgent = ({ author, byBot }, pull) => byBot && author !== null && author === pull.author && !pull.fromFork;

// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
;// CONCATENATED MODULE: ./src/gate/load/linked-issues.ts

const linked_issues_OUT_OF_REACH = 'It does not exist, or the token cannot see it. The workflow needs `issues: read`, and its token reads no other private repository.';
const WITHHELD = 'It is in a private repository, and this review is public.';
const TOO_MANY = 'The description refers to more issues than Quorum reads.';
function labelOf({ owner, repo, number }, home) {
    const name = `${owner}/${repo}`;
    const isLocal = name.toLowerCase() === `${home.owner}/${home.repo}`.toLowerCase();
    return `${isLocal ? '' : name}#${number}`;
}
/** Which issues may serve as the requirements, and which are only named. `linked` answers `references`. */
function chooseIssues(references, linked, home) {
    const issues = new Map();
    const unreadable = new Map();
    const written = new Set(references.map((each) => labelOf(each, home).toLowerCase()));
    function add(issue, relation) {
        const label = labelOf(issue, home);
        if (home.isPublic && issue.isPrivate) {
            // Even the repository's name is private, unless the author has written it out.
            unreadable.set(written.has(label.toLowerCase()) ? label : 'A linked issue', WITHHELD);
            return;
        }
        if (issues.has(label))
            return;
        const { url, title, body, hasComments } = issue;
        issues.set(label, {
            label,
            url,
            title,
            body,
            relation,
            discussion: hasComments ? issue : null,
        });
    }
    const closing = [...linked.closing];
    const referred = [];
    let unreadNamed = 0;
    references.forEach((reference, index) => {
        const found = linked.addressed[index];
        if (found === 'pull-request')
            return;
        if (typeof found === 'object') {
            (reference.closing ? closing : referred).push(found);
            return;
        }
        unreadable.set(labelOf(reference, home), found === undefined ? TOO_MANY : linked_issues_OUT_OF_REACH);
        if (reference.closing)
            unreadNamed++;
    });
    if (linked.unreadClosing > unreadNamed) {
        unreadable.set((0,wording/* count */.U9)(linked.unreadClosing - unreadNamed, 'linked issue'), linked_issues_OUT_OF_REACH);
    }
    for (const issue of closing)
        add(issue, 'closing');
    // Only an issue that this change closes is owed in full, sub-issues and all.
    for (const parent of closing.filter((issue) => issues.has(labelOf(issue, home)))) {
        for (const issue of parent.subIssues)
            add(issue, 'sub-issue');
        if (parent.unreadSubIssues === 0)
            continue;
        const label = `${(0,wording/* count */.U9)(parent.unreadSubIssues, 'sub-issue')} of ${labelOf(parent, home)}`;
        unreadable.set(label, 'The token cannot see them, or there are more than Quorum reads.');
    }
    for (const issue of referred)
        add(issue, 'referred');
    return {
        issues: [...issues.values()],
        unreadable: [...unreadable].map(([label, reason]) => ({ label, reason })),
    };
}

// EXTERNAL MODULE: ./src/intake/markdown.ts
var markdown = __webpack_require__(90455);
// EXTERNAL MODULE: ./src/intake/requirements/placeholders.ts
var placeholders = __webpack_require__(78131);
;// CONCATENATED MODULE: ./src/gate/load/rulings.ts




/** A popular issue must not use up the token's requests, or crowd out the requirements. */
const MOST_PEOPLE = 50;
const MAX_CHARACTERS = 50_000;
const rulings_TOO_MANY = 'The discussion is longer than Quorum reads. Put what was decided in the issue.';
const SILENCED = "It was hidden, or the pull request's author edited it last. Its writer can post it again.";
/** Nobody rules on their own pull request, in a comment of theirs or by editing another's. */
const mayRule = ({ writers, hidden, body }, authors) => !hidden &&
    writers.every((login) => login !== null && !authors.includes(login.toLowerCase()) && !login.endsWith('[bot]')) &&
    !(0,placeholders/* isSmallTalk */.y5)((0,markdown/* withoutComments */.fx)(body));
/**
 * The author's edit takes a comment out of the count, and must not take what it asked for too.
 * Nor must hiding it, since GitHub does not say who did that.
 */
function isSilenced({ writers, hidden, associated }, authors) {
    const [writer = '', editor = ''] = writers.map((login) => login?.toLowerCase());
    if (authors.includes(writer) || writer.endsWith('[bot]'))
        return false;
    return hidden ? associated : authors.includes(editor);
}
/** Gives each issue the comments of people with write access, the latest first. `authors` are in lower case. */
async function withRulings(github, issues, authors) {
    const canWrite = new Map();
    const ruled = [];
    const unreadable = [];
    let room = MAX_CHARACTERS;
    for (const { discussion, ...issue } of issues) {
        const read = discussion && (await readIssueComments(github, discussion));
        const comments = (read?.comments ?? []).filter((comment) => mayRule(comment, authors));
        // An association proves nothing either way, so it only says whom to look up first.
        const people = comments
            .toSorted((a, b) => Number(b.associated) - Number(a.associated))
            .flatMap(({ writers }) => writers.filter((login) => login !== null));
        for (const login of people) {
            if (!canWrite.has(login) && canWrite.size < MOST_PEOPLE)
                canWrite.set(login, (await (0,users/* readRole */.fP)(github, login)) !== 'none');
        }
        const all = comments.filter(({ writers }) => writers.every((login) => login !== null && canWrite.get(login)));
        const rulings = all.filter(({ body }) => (room -= body.length) >= 0);
        if (read?.more || rulings.length < all.length || people.some((login) => !canWrite.has(login)))
            unreadable.push({
                label: `A part of the discussion on ${issue.label}`,
                reason: rulings_TOO_MANY,
                hidesRulings: true,
            });
        if (read?.comments.some((comment) => isSilenced(comment, authors)))
            unreadable.push({
                label: `A comment on ${issue.label}`,
                reason: SILENCED,
                hidesRulings: true,
            });
        ruled.push({
            ...issue,
            rulings: rulings.map(({ writers, url, body }) => ({ by: writers[0] ?? '', url, body })),
        });
    }
    return { issues: ruled, unreadable };
}

// EXTERNAL MODULE: ./src/intake/requirements/ticket-keys.ts
var ticket_keys = __webpack_require__(52418);
// EXTERNAL MODULE: ./src/intake/requirements/tickets.ts + 3 modules
var requirements_tickets = __webpack_require__(58100);
// EXTERNAL MODULE: ./src/intake/text-file.ts
var text_file = __webpack_require__(98508);
;// CONCATENATED MODULE: ./src/gate/load/tickets.ts
// Who may be shown what a tracker holds. What is never read cannot leak, so this is decided first.








const PUBLIC = 'A ticket may be private, and this review is public.';
const OUTSIDER = "Tickets are read only when the pull request's author has write access.";
const QUOTED = "A bot's description may quote anyone, so only its title and branch can name a ticket.";
/** Not only a fork's author: anyone who can read may open a pull request from another's branch. */
async function isInsider(github, { author, byBot, fromFork }) {
    if (byBot)
        return !fromFork;
    return author !== null && (await (0,users/* readRole */.fP)(github, author)) !== 'none';
}
async function loadTickets(source, pull, given, { tickets }) {
    const { github, signal, trackers = { from: 'inputs', values: {} } } = source;
    const projects = (0,requirements_tickets/* projectsIn */.WE)(tickets);
    const named = (0,ticket_keys/* ticketReferences */.LA)(given, projects);
    if (named.length === 0)
        return { issues: [], unreadable: [] };
    if (pull.inPublicRepository) {
        // No review here has read them, so they keep no finding open.
        const unreadable = (0,requirements_tickets/* unread */.gy)(named, PUBLIC).map(({ label, reason }) => ({ label, reason }));
        return { issues: [], unreadable };
    }
    if (!(await isInsider(github, pull)))
        return { issues: [], unreadable: (0,requirements_tickets/* unread */.gy)(named, OUTSIDER) };
    const chosen = (0,ticket_keys/* ticketReferences */.LA)(pull.byBot ? { ...given, description: '' } : given, projects);
    const isChosen = ({ key }) => chosen.some((each) => each.key === key);
    const read = await (0,requirements_tickets/* readTickets */.oC)(named.filter(isChosen), tickets, trackers, signal);
    const quoted = named.filter((each) => !isChosen(each));
    return { ...read, unreadable: [...read.unreadable, ...(0,requirements_tickets/* unread */.gy)(quoted, QUOTED)] };
}
/** The file is held to be a ticket's text, unless the workflow says that it is public. */
async function loadRequirementsFile({ github, requirementsFile }, pull) {
    if (!requirementsFile)
        return { unreadable: [] };
    const { path, isPublic } = requirementsFile;
    const name = (0,external_node_path_.basename)(path);
    if (!isPublic && pull.inPublicRepository)
        throw new tracker/* TrackerError */.BT('setup', 'This repository is public, and a review quotes the `requirements-file`.', 'Set `requirements-file-public: true` if anyone may read that text, or remove the input.');
    if (!isPublic && !(await isInsider(github, pull)))
        return { unreadable: [{ label: name, reason: OUTSIDER, hidesRulings: true }] };
    const otherwise = 'Leave the input empty for a pull request that has no ticket.';
    const content = await (0,text_file/* readTextFile */.G)('`requirements-file`', path).catch((error) => {
        throw new tracker/* TrackerError */.BT('setup', (0,setup_error/* messageOf */.b)(error), otherwise);
    });
    // A download that failed leaves an empty file, which must not pass for having no ticket.
    if ((0,markdown/* withoutComments */.fx)(content) === '')
        throw new tracker/* TrackerError */.BT('setup', `${name}, the \`requirements-file\`, has no text.`, otherwise);
    return { file: { name, content }, unreadable: [] };
}

;// CONCATENATED MODULE: ./src/gate/load/requirements.ts









const MAX_REFERENCES = 25;
/** A release pull request from such a branch does not make layers of all that merge into it. */
const requirements_LONG_LIVED = /^(?:main|master|trunk|dev|develop|development|next|beta|canary|staging|stage|qa|prod|production|(?:release|stable|support)s?(?:[/-].*)?|v?\d+(?:\.[\dx]+)*)$/i;
const isStacked = async (github, pull) => pull.inStack ||
    (pull.baseBranch !== pull.defaultBranch &&
        !requirements_LONG_LIVED.test(pull.baseBranch) &&
        (await hasOpenPullRequest(github, pull.baseBranch)));
async function loadRequirements(source, pull, defaultTree, policy) {
    const { github, remote } = source;
    // GitHub links keywords only for the default branch, so the description is read as well.
    const references = (0,requirements_references/* issueReferences */.O)((0,tool_sections/* authorsWords */.s)(pull.description), {
        ...github.repository,
        host: new URL(remote.url).host,
    }).toSorted((a, b) => Number(b.closing) - Number(a.closing));
    const [linked, stacked, templates] = await Promise.all([
        readLinkedIssues(github, pull.number, references.slice(0, MAX_REFERENCES)),
        isStacked(github, pull),
        (0,compose/* readTemplates */.QT)(defaultTree),
    ]);
    const home = { ...github.repository, isPublic: pull.inPublicRepository };
    const chosen = chooseIssues(references, linked, home);
    const authors = [pull.author ?? '', ...requestersOf(pull)].map((login) => login.toLowerCase());
    const ruled = await withRulings(github, chosen.issues, authors);
    const { title, description, headBranch: branch } = pull;
    const own = { title, description, branch, templates };
    const written = await loadRequirementsFile(source, pull);
    const tickets = await loadTickets(source, pull, own, policy);
    return (0,compose/* composeRequirements */.LW)({
        ...own,
        ...(written.file && { file: written.file }),
        issues: [...ruled.issues, ...tickets.issues],
        unreadable: [chosen, ruled, written, tickets].flatMap(({ unreadable }) => unreadable),
        stacked,
        least: policy.requirements,
    });
}

;// CONCATENATED MODULE: ./src/gate/load/leads.ts

const MOST_LEADS = 100;
const PICKED = /cherry picked from commit ([\da-f]{64}|[\da-f]{40})\b/g;
const REVERTED = /This reverts commit ([\da-f]{64}|[\da-f]{40})\b/g;
const NUMBER = /(?:#|\/pull\/)([1-9]\d{0,7})\b/g;
const matches = (pattern, texts) => [
    ...new Set(texts.flatMap((text) => [...text.matchAll(pattern)].flatMap(([, it]) => it ?? []))),
].slice(0, MOST_LEADS);
const linesWith = (pattern, { title, description }) => [title, ...description.split('\n')].filter((line) => pattern.test(line));
/** Whether it brings one lasting branch into another. */
const leads_isRelease = ({ fromFork, headBranch, defaultBranch }) => !fromFork && (headBranch === defaultBranch || LONG_LIVED.test(headBranch));
function leads_leadsToOrigins(pull, commits) {
    const messages = commits.map(({ message }) => message);
    const own = leads_isRelease(pull) ? commits.map(({ sha }) => sha) : [];
    const picked = [...own, ...matches(PICKED, messages)];
    // Numbers are everywhere in ordinary pull requests, which must cost no look-up.
    if (pull.baseBranch === pull.defaultBranch)
        return { commits: picked, numbers: [] };
    const numbers = [
        ...matches(NUMBER, linesWith(/back-?port|cherry.?pick/i, pull)),
        ...matches(/^.*\(#([1-9]\d{0,7})\)$/gm, [pull.title, ...messages]),
        ...matches(/(?:backport|cherry-pick)[/-](?:pr-)?([1-9]\d{0,7})\b/g, [pull.headBranch]),
    ];
    return { commits: picked, numbers: numbers.map(Number) };
}
function leads_leadsToReverted(pull, commits) {
    const numbers = [
        ...matches(NUMBER, linesWith(/^\W*revert/i, pull)),
        ...matches(/^revert-([1-9]\d{0,7})-/g, [pull.headBranch]),
    ];
    const texts = [pull.description, ...commits.map(({ message }) => message)];
    return { commits: matches(REVERTED, texts), numbers: numbers.map(Number) };
}

;// CONCATENATED MODULE: ./src/gate/load/precedents.ts
// Finds the merged pull requests that this one may carry, and what of their ledgers can be believed.











/** Each costs up to four requests and a fetch. What lies beyond is read. */
const MOST_PRECEDENTS = 50;
const MOST_PAGES = 5;
function remembering(read) {
    const known = new Map();
    return (key) => {
        const value = known.get(key) ?? read(key);
        known.set(key, value);
        return value;
    };
}
/** A head that has been read, with nothing against it, has nothing to gain. */
const isSettled = ({ reading, rounds, diff, findings }, pull) => reading?.headSha === pull.headSha &&
    reading.baseBranch === pull.baseBranch &&
    rounds.lastDiff === diff &&
    !findings.some(({ gating }) => gating);
/** Those that it contains are in the order of their merges. */
async function precedents_findPrecedents(search) {
    const { github, pull, ledger, comparison } = search;
    if (isSettled(ledger, pull))
        return [];
    const { commits } = isRelease(pull) && !comparison.whole
        ? await readComparison(github, comparison.base, pull.headSha, MOST_PAGES)
        : comparison;
    const own = commits.map(({ sha }) => sha);
    const isGuarded = remembering(async (branch) => branch === pull.defaultBranch || (await isProtected(github, branch)));
    const roleOf = remembering((login) => readRole(github, login));
    const precedents = [];
    const merges = await readMerges(github, leadsToOrigins(pull, commits));
    const byAge = (a, b) => own.indexOf(a.sha) - own.indexOf(b.sha);
    for (const merge of merges.slice(0, MOST_PRECEDENTS).sort(byAge)) {
        const sealed = (await isGuarded(merge.baseBranch)) ? await sealedLedgerOf(github, merge) : null;
        if (!sealed)
            continue;
        const upheld = new Set();
        for (const finding of sealed.ledger.findings)
            if (await couldBeDecidedHere(finding, sealed.ledger, search, roleOf))
                upheld.add(finding.id);
        const contained = own.includes(merge.sha);
        // If the base has had this merge and lacks its lines, someone took them out since the decision.
        const isOffered = !contained && upheld.size > 0;
        if (isOffered && (await mergeBaseOf(github, merge.sha, comparison.base)) === merge.sha)
            continue;
        const { passed, ...record } = sealed;
        // What was read under one rule has not been read under another.
        const lendsReading = contained && passed && wasJudgedUnder(sealed.ledger, search.applied);
        precedents.push({ ...record, contained, lendsReading, upheld });
    }
    return precedents;
}
/** Null unless its ledger is believed, and is about the very head and base that were merged. */
async function sealedLedgerOf(github, merge) {
    const { number, headSha, baseBranch } = merge;
    const comments = await readConversation(github, number);
    const { ledger, block, comment, verdict } = await openLedger(github, merge, comments);
    const { gate, reading } = ledger;
    if (block === null || comment === null)
        return null;
    if ([gate, reading].some((at) => at?.headSha !== headSha || at.baseBranch !== baseBranch))
        return null;
    return { number, url: comment.url, ledger, passed: verdict === 'pass' && gate.override === null };
}
async function couldBeDecidedHere(finding, theirs, { github, pull, ledger, overriders, applied }, roleOf) {
    const { id, state, dispute } = finding;
    if (state === 'refuted') {
        // A rule may have chosen the verifier's model.
        if (!wasJudgedUnder(theirs, applied))
            return false;
        // The verifier refutes on its own, or after a dispute. A disputant must still be able to dispute.
        return (!dispute ||
            (dispute.by === pull.author && pull.byBot) ||
            (await roleOf(dispute.by)) !== 'none');
    }
    const by = state === 'waived' ? giverOf(theirs, id, 'waive')?.by : null;
    if (!by)
        return false;
    const who = { by, role: await roleOf(by), pull, ledger };
    return mayWithTeams(github, { by, overriders }, (named) => mayWaive(shownFinding(finding), { ...who, overriders: named }));
}

// EXTERNAL MODULE: ./src/core/reading/fingerprint.ts
var fingerprint = __webpack_require__(96848);
;// CONCATENATED MODULE: ./src/gate/load/revert.ts





const RECENT_MS = (/* unused pure expression or super */ null && (14 * 24 * 60 * 60 * 1000));
const MOST_COMMITS = 10;
const revert_MOST_PAGES = 10;
async function onBranch(github, sha, tip) {
    const since = await unlessAbsent(() => readComparison(github, sha, tip, revert_MOST_PAGES), [404, 422]);
    if (!since)
        return null;
    const later = new Map(since.commits.map((commit) => [commit.sha, commit]));
    const line = [];
    for (let at = tip; at !== undefined; at = later.get(at)?.parents[0]) {
        line.push(at);
        if (at === sha)
            return { ...since.baseCommit, line };
    }
    return null;
}
/** Merging by rebase lands a pull request's drafts too, which the branch never lived with. */
async function isDraft(github, sha, later) {
    const merges = await readMerges(github, { commits: [sha], numbers: [] });
    return merges.some((merge) => later.includes(merge.sha));
}
const isRecent = ({ committedAt }) => committedAt !== null && Date.now() - Date.parse(committedAt) <= RECENT_MS;
async function revert_proveRevert(github, pull, comparison, request) {
    const { commits, numbers } = leadsToReverted(pull, comparison.commits);
    if (commits.length + numbers.length === 0 || request.change.files.length === 0)
        return null;
    if (pull.baseBranch !== pull.defaultBranch && !(await isProtected(github, pull.baseBranch)))
        return null;
    const merges = await readMerges(github, { commits: [], numbers });
    const named = [...new Set([...merges.map(({ sha }) => sha), ...commits])];
    // Of a long run of commits, only the ends matter.
    const ends = named.filter((_, at) => at < MOST_COMMITS - 1 || at === named.length - 1);
    const found = [];
    for (const sha of ends) {
        const commit = await onBranch(github, sha, comparison.base);
        if (commit && isRecent(commit))
            found.push(commit);
    }
    found.sort((a, b) => a.line.length - b.line.length);
    // A pull request that was merged by rebasing is several commits, so their whole span comes first.
    const spans = found.map((commit) => [commit, commit]);
    if (found.length > 1)
        spans.unshift(found.filter((_, at) => at === 0 || at === found.length - 1));
    for (const [newest, oldest] of spans) {
        const headSha = oldest?.parents[0];
        if (!newest || !oldest || headSha === undefined)
            continue;
        const inverse = await request.archive?.open({ baseSha: newest.sha, headSha });
        if (!inverse || !(await isSameChange(inverse, request)))
            continue;
        if (!(await isDraft(github, headSha, oldest.line)))
            return { sha: newest.sha, before: inverse.trees.head };
    }
    return null;
}

;// CONCATENATED MODULE: ./src/gate/load/change.ts











const PARENT_ADVICE = "Check the name. Unless it is public, `github-token` (or GH_TOKEN) must be a GitHub App's or a personal token with `contents: read` on it: a workflow's own token reads no other private repository.";
/** Gathers all that a review needs, for the gate and for `--pr`. The caller closes `repository`. */
async function loadChange(source, pull, { mergeBase, defaultTip }) {
    const commits = [mergeBase, pull.headSha, defaultTip];
    const repository = await fetchRepository({ ...source.remote, commits, signal: source.signal });
    try {
        const defaultTree = repository.tree(defaultTip);
        const trees = { base: repository.tree(mergeBase), head: repository.tree(pull.headSha) };
        let landing;
        const rules = await (0,intake_rules/* readRules */.Kc)(defaultTree, {
            ...source.overrides,
            openParent: async (parent) => (await (0,other_repository.readOtherTree)(source.github, parent)) ?? { advice: PARENT_ADVICE },
            target: {
                base: () => (landing = landingBranchOf(pull)),
                author: pull.author,
                doubtAboutAuthor: () => doubtAboutPushers(source.github, pull),
            },
        });
        source.onPolicy?.({ policy: rules.policy, appliedRules: rules.applied, landing });
        const [change, requirements] = await Promise.all([
            repository.change(mergeBase, pull.headSha),
            source.requirements ?? loadRequirements(source, pull, defaultTree, rules.policy),
        ]);
        const proposedPolicyProblems = await (0,intake_rules/* checkProposedPolicy */.j2)(change, trees.head, rules.policy.path);
        const blame = blameOn(source.github, source.signal);
        return {
            request: { change, trees, rules, requirements, proposedPolicyProblems, blame },
            repository,
        };
    }
    catch (error) {
        await repository.close();
        throw error;
    }
}
const UNTRACED = 'Quorum could not look up where this code comes from, so it was judged as an ordinary change. Comment `/quorum review` to try again.';
/** It never rejects: a command, above all an override, must work on little. */
async function loadWhatWeCan(run, pull) {
    const { github, inputProblems } = run;
    const { baseBranch, defaultBranch } = pull;
    let mergeBase = null;
    let inForce = { policy: defaultPolicy() };
    const failed = (failure) => ({
        mergeBase,
        ...inForce,
        request: { failure },
        traceOrigins: () => Promise.resolve({}),
        close: () => Promise.resolve(),
    });
    const onPolicy = (read) => {
        inForce = read;
        run.setTimeLimit?.(read.policy.limits.timeoutMinutes);
    };
    try {
        const defaultTip = await tipOf(github, defaultBranch);
        const baseTip = baseBranch === defaultBranch ? defaultTip : await tipOf(github, baseBranch);
        const comparison = await readComparison(github, baseTip, pull.headSha);
        ({ mergeBase } = comparison);
        if (inputProblems.length > 0)
            return failed({ message: inputProblems.join(' '), cause: 'setup' });
        const { request, repository } = await loadChange({ ...run, onPolicy }, pull, {
            mergeBase,
            defaultTip,
        });
        const withPast = { ...request, archive: repository.archive(), baseBranch };
        const traceOrigins = async (ledger) => {
            try {
                const { overriders } = inForce.policy;
                const { applied } = request.rules;
                const precedents = await findPrecedents({
                    github,
                    pull,
                    ledger,
                    overriders,
                    applied,
                    comparison,
                });
                return { precedents, revert: await proveRevert(github, pull, comparison, withPast) };
            }
            catch {
                return { note: UNTRACED };
            }
        };
        return {
            mergeBase,
            ...inForce,
            request: withPast,
            traceOrigins,
            close: () => repository.close(),
        };
    }
    catch (error) {
        return failed(obstacleIn(run, error));
    }
}

// EXTERNAL MODULE: ./src/cli/change/pull-request-address.ts
var pull_request_address = __webpack_require__(5369);
// EXTERNAL MODULE: ./src/cli/environment.ts
var environment = __webpack_require__(47479);
// EXTERNAL MODULE: ./src/cli/folders.ts
var folders = __webpack_require__(5799);
// EXTERNAL MODULE: ./src/cli/options.ts
var cli_options = __webpack_require__(60776);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
// EXTERNAL MODULE: ./src/cli/text-file.ts
var cli_text_file = __webpack_require__(28346);
;// CONCATENATED MODULE: ./src/cli/pull-request.ts













function connect(address, signal) {
    const { server, apiUrl, graphqlUrl, owner, repo } = address;
    const token = (0,environment/* tokenIn */.jf)(process.env);
    if (token === undefined)
        throw new setup_error/* SetupError */.w(`--pr needs a token that can read ${owner}/${repo}. Set GH_TOKEN or GITHUB_TOKEN, for example with GH_TOKEN=$(gh auth token).`);
    const repositoryUrl = `${server}/${owner}/${repo}`;
    const client = { token, apiUrl, graphqlUrl, restriction: null, signal };
    return {
        github: new github_client.GitHub({ ...client, repository: { owner, repo } }),
        remote: { url: `${repositoryUrl}.git`, token },
        repositoryUrl,
    };
}
/** Once merged, the head is part of its base branch. GitHub remembers where that branch stood. */
async function startOf(github, pull) {
    if (pull.open)
        return commits_mergeBaseOf(github, await commits_tipOf(github, pull.baseBranch), pull.headSha);
    const { data } = await github.send({ to: `read pull request #${pull.number}`, needs: 'pull-requests: read' }, ({ rest }) => rest.pulls.get({ ...github.repository, pull_number: pull.number }));
    const mergeBase = await commits_mergeBaseOf(github, data.base.sha, pull.headSha);
    if (mergeBase !== pull.headSha)
        return mergeBase;
    throw new setup_error/* SetupError */.w(`GitHub no longer shows where pull request #${pull.number} started. Name its commits with --base and --head.`);
}
const ADVICE = {
    rerun: 'command',
    host: 'machine',
    badToken: 'The token in GH_TOKEN or GITHUB_TOKEN is invalid or has expired. Replace it.',
    noAccess: () => "Check that it exists, and that the token can read the repository's contents, issues and pull requests.",
};
/** The error's own message is for a workflow. */
function explainToPerson(error) {
    if (!(error instanceof faults/* GitHubError */.y_))
        throw error;
    throw new setup_error/* SetupError */.w((0,faults/* describeGitHubFault */.RK)(error.fault, error.purpose, ADVICE));
}
/** Reads a pull request as the gate would, under today's policy. Nothing is written to GitHub. */
async function withPullRequest(given, options, signal, use) {
    const address = (0,pull_request_address/* locatePullRequest */.x)(given, await (0,folders/* askGit */.gG)('remote', '-v'), process.env);
    const { github, remote, repositoryUrl } = connect(address, signal);
    const requirements = await (0,cli_text_file/* readRequirements */.F2)(options);
    (0,progress/* tell */.q)(`Reading ${repositoryUrl}/pull/${address.number}; nothing will be posted`);
    const pull = await readPullRequest(github, address.number).catch(explainToPerson);
    const [mergeBase, defaultTip] = await Promise.all([
        startOf(github, pull),
        commits_tipOf(github, pull.defaultBranch),
    ]).catch(explainToPerson);
    const overrides = { ...(0,cli_options/* overridesOf */.FB)(options), policyFile: await (0,cli_text_file/* readPolicyOption */.a1)(options.policy) };
    const trackers = (0,tracker/* accessInVariables */.$D)(process.env);
    const source = { github, remote, signal, trackers, requirements, overrides };
    const loading = loadChange(source, pull, { mergeBase, defaultTip });
    const { request, repository } = await loading.catch(explainToPerson);
    try {
        return await use(request);
    }
    finally {
        await repository.close();
    }
}


/***/ }),

/***/ 1521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* unused harmony exports changesLedger, parseCommands, plainReply, nearMissIn, USAGE */


const changesLedger = (command) => !['ask', 'help', 'misplaced', 'malformed', 'unknown'].includes(command.kind);
const LONGEST_REASON = 1000;
const LONGEST_WORD = 40;
/** Four spaces or a tab would make the line code. */
const OPENING = /^( {0,3})\/quorum:?(?=\s|$)/gim;
const SHA = /^`?([\da-f]{7,64})`?[:,.]?$/i;
const FINDING = /^`?q([1-9]\d{0,5})`?[:,.]?$/i;
/** Below 1,000, so that a slip of the finger cannot lift the caps altogether. */
const DOLLARS = /^`?\$?(\d{1,3}(?:\.\d\d?)?)`?[:,.]?$/;
const ANOTHER_FINDING = /^(?:and |finding )?[`*_#([]{0,3}q\d+(?![a-z\d])/i;
function firstWord(text) {
    const trimmed = text.trim();
    const end = trimmed.search(/\s|$/);
    return [trimmed.slice(0, end), trimmed.slice(end).trim()];
}
const shaIn = (word) => SHA.exec(word)?.[1]?.toLowerCase() ?? null;
/** Masked before it is cut, since half a secret would not be recognised. */
const reasonIn = (text, mask) => shorten(mask(text.replace(/^[-–—:](?:\s+|$)/, '')), LONGEST_REASON);
/** Only its own line counts: what follows is conversation. */
function reviewIn(text) {
    const [line = ''] = text.trim().split('\n', 1);
    const words = line.trim().split(/\s+/).slice(1);
    const [named, ...extra] = words.filter((word) => !/^full[.!]?$/i.test(word));
    const sha = named === undefined ? null : shaIn(named);
    if (extra.length > 0 || (named !== undefined && sha === null))
        return { kind: 'malformed', verb: 'review' };
    return { kind: 'review', full: words.length > (sha === null ? 0 : 1), sha };
}
function commandIn(text, mask, about) {
    const [word, rest] = firstWord(text);
    const verb = word.toLowerCase().replace(/[:.!]$/, '');
    const [subject, reason] = firstWord(rest);
    switch (verb) {
        case '':
        case 'help':
            return { kind: 'help' };
        case 'review':
            return reviewIn(text);
        case 'ask':
        case 'dispute':
        case 'waive': {
            const number = FINDING.exec(subject)?.[1];
            if (about !== null && !ANOTHER_FINDING.test(rest))
                return { kind: verb, finding: about, reason: reasonIn(rest, mask) };
            // "Q3, Q4" must not look granted when only the first was.
            if (number === undefined || ANOTHER_FINDING.test(reason))
                return { kind: 'malformed', verb };
            return { kind: verb, finding: `Q${number}`, reason: reasonIn(reason, mask) };
        }
        case 'override': {
            const sha = shaIn(subject);
            if (sha === null)
                return { kind: 'malformed', verb };
            return { kind: verb, sha, reason: reasonIn(reason, mask) };
        }
        case 'budget': {
            const usd = Number(DOLLARS.exec(subject)?.[1]);
            return usd > 0 ? { kind: verb, usd } : { kind: 'malformed', verb };
        }
        default:
            return { kind: 'unknown', word: shorten(mask(word), LONGEST_WORD) };
    }
}
/** The commands that a comment gives in its author's own voice. Each runs on to the next.
 * Under a finding, `about` is its id, which a command may then leave out. */
function parseCommands(body, mask = (text) => text, about = null) {
    const text = body.replace(/\r\n?/g, '\n').replace(/[\0\u2028\u2029]/g, '\uFFFD');
    // A reason keeps its code, so the prose only tells which openings count: each is labelled
    // with its place, and those whose label survives are outside code and HTML comments.
    const labelled = text.replace(OPENING, (_, indent, at) => `${indent}\0${at}:`);
    const spoken = new Set(proseOf(labelled)
        .split('\0')
        .slice(1)
        .map((part) => parseInt(part, 10)));
    const openings = [...text.matchAll(OPENING)].filter(({ index }) => spoken.has(index));
    return openings.map(({ 0: opening, index }, at) => commandIn(withoutComments(text.slice(index + opening.length, openings[at + 1]?.index)), mask, about));
}
const plainReply = (body, mask, finding) => ({
    kind: 'ask',
    finding,
    reason: reasonIn(withoutComments(body), mask),
    plain: true,
});
const NEARLY = String.raw `(\/quorum:? +(?:review|ask|dispute|waive|override|budget|help)\b[^\n\x60]*)`;
const PASTED = new RegExp(String.raw `^(?:\x60{3}\w*\n|\x60{1,3})${NEARLY}`, 'i');
const ON_A_LINE_OF_ITS_OWN = new RegExp(String.raw `^\x60${NEARLY}\x60\.?$`, 'im');
const MID_LINE = new RegExp(String.raw `\S[ \t]${NEARLY}`, 'i');
/** A command that was pasted with its backticks, or follows other words. Talk about one is neither. */
function nearMissIn(body, mask = (text) => text) {
    const text = withoutComments(body);
    const line = (PASTED.exec(text) ??
        (text.includes('```') ? null : ON_A_LINE_OF_ITS_OWN.exec(text)) ??
        MID_LINE.exec(proseOf(text).replace(/^(?: {4}|\t).*/gm, '')))?.[1];
    return line === undefined ? [] : [{ kind: 'misplaced', line: reasonIn(line.trim(), mask) }];
}
const USAGE = {
    review: '`/quorum review [full] [<sha>]`',
    ask: '`/quorum ask <finding> <question>`',
    dispute: '`/quorum dispute <finding> <reason>`',
    waive: '`/quorum waive <finding> <reason>`',
    override: '`/quorum override <sha> <reason>`',
    budget: '`/quorum budget <usd>`',
};


/***/ }),

/***/ 41147:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ LEDGER_VERSION),
  _: () => (/* binding */ migrate)
});

// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var ajv = __webpack_require__(42463);
// EXTERNAL MODULE: ./src/core/findings/revisit.ts
var revisit = __webpack_require__(24758);
// EXTERNAL MODULE: ./node_modules/typebox/build/index.mjs + 317 modules
var build = __webpack_require__(6868);
// EXTERNAL MODULE: ./src/core/findings/finding.ts
var finding = __webpack_require__(53699);
// EXTERNAL MODULE: ./src/core/ledger.ts
var ledger = __webpack_require__(32558);
// EXTERNAL MODULE: ./src/core/schema.ts
var schema = __webpack_require__(12032);
;// CONCATENATED MODULE: ./src/gate/ledger/schema.ts
// The stored ledger. Released comments hold every version, so a schema that has shipped only widens:
// a new field is optional or has a `default` (which ajv cannot apply inside `orNull`), and any other
// change needs a new version with its step in migrations.ts.




/** Frozen: it names its fields, so it gains none. Its record of reading is dropped unchecked. */
const VERSION_1 = build/* Type.Object */.ZUJ.Object({
    ...build/* Type.Pick */.ZUJ.Pick(ledger/* LEDGER */.Uz, ['revision', 'diff', 'policy', 'opinion', 'requirements', 'judged'])
        .properties,
    ...build/* Type.Pick */.ZUJ.Pick(ledger/* LEDGER */.Uz, ['nextId', 'rounds', 'spentUsd', 'history', 'gate']).properties,
    sequence: schema/* WHOLE */.Ef,
    brief: schema/* TEXT */.a$,
    findings: build/* Type.Array */.ZUJ.Array(build/* Type.Object */.ZUJ.Object({
        ...build/* Type.Pick */.ZUJ.Pick(finding/* FINDING */.wc, ['id', 'path', 'side', 'quote', 'line', 'endLine']).properties,
        ...build/* Type.Pick */.ZUJ.Pick(finding/* FINDING */.wc, ['severity', 'category', 'title', 'explanation']).properties,
        ...build/* Type.Pick */.ZUJ.Pick(finding/* FINDING */.wc, ['clearsWhen', 'suggestion', 'origin', 'sources', 'late']).properties,
        ...build/* Type.Pick */.ZUJ.Pick(finding/* FINDING */.wc, ['verification', 'status', 'statusReason', 'gating', 'dispute'])
            .properties,
        memory: build/* Type.Object */.ZUJ.Object({
            raisedIn: schema/* WHOLE */.Ef,
            changedIn: schema/* WHOLE */.Ef,
            brief: schema/* TEXT */.a$,
            stands: schema/* FLAG */.lx,
            restsOn: (0,schema/* orNull */.Xd)(build/* Type.Pick */.ZUJ.Pick(finding/* FINDING */.wc, ['path', 'side', 'quote'])),
        }),
    })),
});
const VERSION_2 = build/* Type.Object */.ZUJ.Object({ ...ledger/* LEDGER */.Uz.properties, sequence: schema/* WHOLE */.Ef });

;// CONCATENATED MODULE: ./src/gate/ledger/migrations.ts
// Brings a stored ledger of any released version up to today's, one version at a time.



/** Version 1 told its dismissals apart only by their wording. */
const UNASKED_IN_V1 = 'The brief was edited, and no longer asks for this.';
function stateOf({ status, statusReason, verification }) {
    if (status !== 'dismissed')
        return status;
    if (statusReason === UNASKED_IN_V1)
        return 'unasked';
    return verification?.outcome === 'refuted' ? 'refuted' : 'misquoted';
}
function fromVersion1(stored) {
    const { files: _, finished: __, withdrawn: ___, brief, ...ledger } = stored;
    const { headSha } = ledger.gate;
    // Its digests of the diff cannot be made any more, so the head stands for the latest.
    const byHead = (digest) => (digest !== '' && digest === ledger.diff ? headSha : digest);
    const findings = ledger.findings.map((old) => {
        const { id, status, statusReason, gating, dispute, memory, ...report } = old;
        const evidence = memory.restsOn && { ...memory.restsOn, pin: null };
        const place = {
            ...report,
            stands: memory.stands,
            pin: null,
            raisedAt: memory.raisedIn === ledger.revision ? { baseSha: headSha, headSha } : null,
            restsOn: status === 'dismissed' ? evidence : null,
        };
        const reason = statusReason === UNASKED_IN_V1 ? revisit/* UNASKED */.ql : statusReason;
        return {
            ...{ id, state: stateOf(old), reason, gating, dispute, places: [place] },
            fixedBy: status === 'fixed' && evidence ? [evidence] : [],
            ...{ changedIn: memory.changedIn, requirementsDigest: memory.brief },
            ...{ files: '', checkedAgainst: '', openIn: [] },
        };
    });
    return {
        ...ledger,
        diff: byHead(ledger.diff),
        rounds: { ...ledger.rounds, lastDiff: byHead(ledger.rounds.lastDiff) },
        requirementsDigest: brief,
        reading: null,
        findings,
    };
}
/** From version 1 on. Each `next` is given data that its own schema has accepted. */
const VERSIONS = [
    { schema: VERSION_1, next: fromVersion1 },
    { schema: VERSION_2 },
];
const LEDGER_VERSION = VERSIONS.length;
let migrations_ajv;
/** Null when the data is no ledger of that version. */
function migrate(stored, version) {
    const step = VERSIONS[version - 1];
    migrations_ajv ??= new ajv.Ajv({ validateSchema: false, useDefaults: true });
    if (!step || !migrations_ajv.validate(step.schema, stored))
        return null;
    return step.next ? migrate(step.next(stored), version + 1) : stored;
}


/***/ }),

/***/ 36481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gG: () => (/* binding */ DOUBTS),
  Vu: () => (/* binding */ sealsLeftOn),
  IC: () => (/* binding */ weighLedger)
});

// UNUSED EXPORTS: doubtAbout, openLedger, spendSeal, stampsUnlessOvertaken, withOthersSpend

// EXTERNAL MODULE: ./src/core/ledger.ts
var ledger = __webpack_require__(32558);
// EXTERNAL MODULE: ./src/github/faults.ts
var faults = __webpack_require__(57918);
// EXTERNAL MODULE: ./src/github/statuses.ts
var statuses = __webpack_require__(72681);
// EXTERNAL MODULE: ./src/gate/status/stamps.ts
var status_stamps = __webpack_require__(80412);
// EXTERNAL MODULE: ./src/gate/status/status.ts
var status_status = __webpack_require__(83590);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/gate/ledger/migrations.ts + 1 modules
var migrations = __webpack_require__(41147);
// EXTERNAL MODULE: ./src/core/findings/finding.ts
var finding = __webpack_require__(53699);
// EXTERNAL MODULE: ./src/core/findings/life.ts
var life = __webpack_require__(32946);
// EXTERNAL MODULE: ./src/core/findings/reverification.ts
var reverification = __webpack_require__(1070);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
;// CONCATENATED MODULE: ./src/gate/ledger/shrink.ts




const QUOTE_LENGTH = 200;
const isEssential = ({ state, gating }) => state === 'waived' || (state === 'open' && gating);
const isMinor = (finding) => finding.state !== 'open' || ((0,life/* shownFinding */.Pg)(finding).severity === 'low' && !finding.gating);
/** Rounds go before what people decided. */
const keepHistory = (rounds, decisions) => (ledger) => {
    const newest = (byPeople, most) => ledger.history
        .filter(({ by }) => (by !== null) === byPeople)
        .toReversed()
        .slice(0, most);
    const kept = new Set([...newest(false, rounds), ...newest(true, decisions)]);
    return { ...ledger, history: ledger.history.filter((entry) => kept.has(entry)) };
};
/** A waiver keeps its reason, and a dispute its argument until it is heard. */
function withLessProse(finding, length) {
    const cut = (prose) => (length === 0 ? '' : (0,wording/* shorten */.ml)(prose, length));
    const { state, reason, dispute } = finding;
    const places = finding.places.map((place) => ({
        ...place,
        explanation: cut(place.explanation),
        // Part of a suggestion would break the code that it replaces.
        suggestion: '',
        verification: place.verification && {
            ...place.verification,
            reason: cut(place.verification.reason),
        },
    }));
    return {
        ...(0,life/* withPlaces */.rd)(finding, places),
        reason: state === 'waived' ? reason : reason && (0,wording/* shorten */.ml)(reason, 200),
        dispute: dispute?.heard ? { ...dispute, argument: cut(dispute.argument) } : dispute,
    };
}
const cutProse = (length, chosen = () => true) => (ledger) => ({
    ...ledger,
    findings: ledger.findings.map((each) => (chosen(each) ? withLessProse(each, length) : each)),
});
const dropFindings = (upTo) => (ledger) => {
    // One that awaits its verifier may yet gate.
    const unheard = new Set((0,reverification/* dueForVerifier */.a$)(ledger));
    const isKept = (each) => isEssential(each) || unheard.has(each) || !(0,finding/* atLeast */.jZ)(upTo, (0,life/* shownFinding */.Pg)(each).severity);
    return { ...ledger, findings: ledger.findings.filter(isKept) };
};
/** A quote is looked for in the code, so it gets no ellipsis, and ends with a line if it can. */
function prefixOf(quote) {
    if (quote.length <= QUOTE_LENGTH)
        return quote;
    const lineEnd = quote.lastIndexOf('\n', QUOTE_LENGTH);
    return quote
        .slice(0, lineEnd > QUOTE_LENGTH / 2 ? lineEnd : QUOTE_LENGTH)
        .replace(/[\uD800-\uDBFF]$/, '');
}
/** The cheapest loss first. */
const CUTS = [
    keepHistory(20, 100),
    cutProse(0, isMinor),
    (ledger) => ({
        ...ledger,
        requirements: ledger.requirements.map((each) => ({ ...each, evidence: '' })),
    }),
    keepHistory(5, 25),
    cutProse(600),
    (ledger) => ({ ...ledger, reading: null }),
    cutProse(160),
    cutProse(0),
    dropFindings('low'),
    (ledger) => ({ ...ledger, requirements: [], judged: false }),
    keepHistory(0, 0),
    dropFindings('medium'),
    dropFindings('critical'),
    (ledger) => ({
        ...ledger,
        findings: ledger.findings.map((each) => (0,life/* withPlaces */.rd)(each, each.places.map((place) => ({
            ...place,
            // A scanner's quote ends with what pins its content.
            quote: place.origin === 'scanner' ? place.quote : prefixOf(place.quote),
        })))),
    }),
];
/** The ledger, then ever less of it. Open gating findings, waivers and the override stay in all. */
function* shrink_smallerForms(ledger) {
    let form = ledger;
    yield form;
    for (const cut of CUTS)
        yield (form = cut(form));
}

;// CONCATENATED MODULE: ./src/gate/ledger/codec.ts



const MAX_JSON_BYTES = 4 * 1024 * 1024;
/** Of a comment's 65,536 bytes: what a block may take, and what its essentials alone may. */
const FAIR_BYTES = 40_000;
const MOST_BYTES = 56_000;
function blockOf(ledger, sequence, room) {
    const json = Buffer.from(JSON.stringify({ ...ledger, sequence }));
    if (json.length > MAX_JSON_BYTES)
        return null;
    const block = `<!-- quorum:ledger v${LEDGER_VERSION} ${deflateRawSync(json).toString('base64')} -->`;
    return block.length <= room ? block : null;
}
/** One hidden line of ASCII with as much of the ledger as fits; null if its essentials do not. */
function encodeLedger(ledger, sequence) {
    let least = ledger;
    for (const form of smallerForms(ledger)) {
        const block = blockOf(form, sequence, FAIR_BYTES);
        if (block !== null)
            return block;
        least = form;
    }
    return blockOf(least, sequence, MOST_BYTES);
}
function unpack(base64) {
    try {
        const json = (0,external_node_zlib_.inflateRawSync)(Buffer.from(base64, 'base64'), { maxOutputLength: MAX_JSON_BYTES });
        return JSON.parse(json.toString());
    }
    catch {
        return null;
    }
}
function decodeLedger(block) {
    const [, version, base64 = ''] = /^<!-- quorum:ledger v(\d+) (.*) -->$/.exec(block) ?? [];
    if (Number(version) > migrations/* LEDGER_VERSION */.B)
        return 'newer';
    const stored = (0,migrations/* migrate */._)(unpack(base64), Number(version));
    if (stored === null)
        return 'damaged';
    const { sequence, ...ledger } = stored;
    return { ledger, sequence };
}

// EXTERNAL MODULE: ./src/gate/ledger/summary-comment.ts
var summary_comment = __webpack_require__(21193);
;// CONCATENATED MODULE: ./src/gate/ledger/open.ts







const DOUBTS = {
    edited: 'Someone else edited the summary comment',
    forged: 'The record in the summary comment is not one that Quorum sealed',
    replayed: 'The record in the summary comment was replaced by an older one',
    deleted: 'The summary comment was deleted',
    damaged: 'The record in the summary comment is damaged or missing',
    expired: 'The commit status that sealed the summary comment has expired or cannot be found',
    anonymous: 'GitHub does not say who set the commit status that sealed the summary comment',
};
/** Why a block cannot be believed. `onItsCommit` and `known` are its pull request's seals. */
function doubtAbout(block, sequence, onItsCommit, known) {
    const digest = (0,status_stamps/* hexDigest */.w0)(block);
    if (!onItsCommit.some((seal) => seal.digest === digest && seal.sequence === sequence)) {
        // The oldest statuses expire first, so a seal that is left should have been this block's.
        return known.some((seal) => seal.written || seal.sequence <= sequence) ? 'forged' : 'expired';
    }
    return known.some((seal) => seal.written && seal.sequence > sequence) ? 'replayed' : null;
}
/** An interrupted or superseded run has still spent its money, and may have shown its ids. */
function caughtUp(ledger, seals) {
    return {
        ...ledger,
        nextId: Math.max(ledger.nextId, ...seals.map(({ nextId }) => nextId)),
        spentUsd: Math.max(ledger.spentUsd, ...seals.map(({ spentUsd }) => spentUsd)),
    };
}
/** What the seals alone remember. With no doubt, no ledger has been stored yet. */
function startOver(doubt, seals, now) {
    // The commands of an interrupted write have not taken effect, so they are still due.
    const lastCommand = Math.max(0, ...seals.map((seal) => (seal.written ? seal.lastCommand : 0)));
    const ledger = caughtUp({ ...EMPTY_LEDGER, gate: { ...EMPTY_LEDGER.gate, lastCommand } }, seals);
    if (doubt === null)
        return { ledger, note: null };
    const cause = DOUBTS[doubt];
    return {
        ledger: withHistory(ledger, {
            at: now,
            kind: 'reset',
            by: null,
            subject: '',
            detail: `${cause}.`,
        }),
        note: `${cause}, so this is a full review. Earlier findings and waivers were not carried over.`,
    };
}
const NEWER = 'A newer release of Quorum wrote the summary comment, so this run left it alone and reviewed everything without its findings and waivers. Upgrade Quorum in this workflow.';
/** The seals on a commit that was once the head, and that GitHub may no longer have. */
async function sealsLeftOn(github, sha, number, us) {
    const stamps = await (0,faults/* unlessAbsent */.QY)(() => (0,status_status/* readStamps */.$V)(github, sha, us), [404, 422]);
    return (0,status_stamps/* sealsIn */._x)(stamps ?? [], number);
}
/** Such a seal proves nothing, as any writer can set a status. It only explains the fresh start. */
async function isSealedAnonymously(github, sha, block) {
    const statuses = await unlessAbsent(() => readStatuses(github, sha, CONTEXT), [404, 422]);
    return stampsIn(statuses ?? [], null).some(({ seal }) => seal?.digest === hexDigest(block));
}
/** Whether the ledger in a summary comment can be believed. */
async function weighLedger(summary, headSha, { onHead, trail, leftOn, isAnonymous }) {
    const block = summary ? (0,summary_comment/* blockIn */.DV)(summary) : null;
    const stored = block === null ? 'damaged' : decodeLedger(block);
    const named = typeof stored === 'string' ? headSha : stored.ledger.gate.headSha;
    const onItsCommit = named === headSha ? onHead : await leftOn(named);
    const known = [...onHead, ...onItsCommit, ...trail];
    const doubted = (doubt) => ({ kind: 'doubted', doubt, known });
    if (!summary)
        return known.some(({ written }) => written) ? doubted('deleted') : { kind: 'none', known };
    // Before the version, or an edit could freeze the comment for good.
    if (summary.edited === 'by-another')
        return doubted('edited');
    if (stored === 'newer')
        return { kind: 'newer', known };
    if (block === null || stored === 'damaged')
        return doubted('damaged');
    const doubt = doubtAbout(block, stored.sequence, onItsCommit, known);
    if (doubt === 'replayed')
        return doubted(doubt);
    if (doubt !== null)
        return doubted((await isAnonymous(named, block)) ? 'anonymous' : doubt);
    return { kind: 'believed', ledger: caughtUp(stored.ledger, known), block, known };
}
/** The ledger in the summary comment if it can be believed, and otherwise a fresh one. */
async function openLedger(github, { number, headSha }, comments) {
    const { us, statuses } = await readStatusTrail(github, number, CONTEXT);
    const stamps = await readStamps(github, headSha, us);
    const summary = findSummary(comments);
    const belief = await weighLedger(summary, headSha, {
        onHead: sealsIn(stamps, number),
        trail: sealsIn(stampsIn(statuses, us), number),
        leftOn: (sha) => sealsLeftOn(github, sha, number, us),
        isAnonymous: (sha, block) => isSealedAnonymously(github, sha, block),
    });
    const { known } = belief;
    const found = {
        writable: true,
        comment: summary ? { id: summary.id, url: summary.url } : null,
        block: null,
        sequence: Math.max(0, ...known.map(({ sequence }) => sequence)),
        verdict: stamps.find((stamp) => stamp.number === number)?.verdict ?? 'wait',
        us,
    };
    if (belief.kind === 'believed')
        return { ...found, ledger: belief.ledger, note: null, block: belief.block };
    if (belief.kind === 'newer')
        return { ...found, ledger: caughtUp(EMPTY_LEDGER, known), note: NEWER, writable: false };
    const doubt = belief.kind === 'doubted' ? belief.doubt : null;
    return { ...found, ...startOver(doubt, known, new Date().toISOString()) };
}
/** Reads our stamps on the head, newest first; null if another run has sealed since `opened`. */
async function stampsUnlessOvertaken(github, { number, headSha }, { ledger, sequence, us }) {
    const stamps = await readStamps(github, headSha, us);
    const former = ledger.gate.headSha;
    const seals = sealsIn(stamps, number);
    if (former !== '' && former !== headSha)
        seals.push(...(await sealsLeftOn(github, former, number, us)));
    return seals.some((seal) => seal.sequence > sequence) ? null : stamps;
}
/** A run that stores no ledger still seals its total, or repeating it would pass the cost cap. */
const spendSeal = (opened, { spentUsd }) => opened && spentUsd > 0 ? sealOf({ ...opened.ledger, spentUsd }, opened.sequence, '') : null;
/** Adds what other runs have sealed since `opened`, as each counted from the same total. */
function withOthersSpend(ledger, opened, seals) {
    const others = caughtUp(opened.ledger, seals).spentUsd - opened.ledger.spentUsd;
    return { ...ledger, spentUsd: ledger.spentUsd + others };
}


/***/ }),

/***/ 21193:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DV: () => (/* binding */ blockIn),
/* harmony export */   ws: () => (/* binding */ findSummary)
/* harmony export */ });
/* unused harmony exports withMarker, summaryBody */
const SUMMARY_MARKER = '<!-- quorum:summary -->';
const withMarker = (text, marker) => `${text}\n\n${marker}`;
/** Only the last line counts: a suggestion or a quote above it may hold any text. */
const hasMarker = (text, marker) => text.trimEnd().endsWith(`\n${marker}`);
const summaryBody = (report, block) => withMarker(block === null ? report : withMarker(report, block), SUMMARY_MARKER);
/** Only the line before the marker counts, whatever the report above it quotes. */
function blockIn({ body }) {
    const line = body
        .trimEnd()
        .split(/[\r\n]+/)
        .at(-2);
    return line?.startsWith('<!-- quorum:ledger ') ? line : null;
}
/** One that is as we wrote it comes first, or an edit to a reply of ours could displace it. */
function findSummary(comments) {
    const ours = comments.filter((comment) => comment.ours);
    return (ours.findLast(({ edited, body }) => edited !== 'by-another' && hasMarker(body, SUMMARY_MARKER)) ??
        ours.findLast(({ edited, body }) => edited === 'by-another' && /<!-- quorum:(?:summary|ledger) /.test(body)));
}


/***/ }),

/***/ 80412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _x: () => (/* binding */ sealsIn),
/* harmony export */   er: () => (/* binding */ stampsIn),
/* harmony export */   w0: () => (/* binding */ hexDigest)
/* harmony export */ });
/* unused harmony exports sealOf, stamped, forPerson, waitIn */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
// What a status carries in the query of its link, which the linked page ignores.

const STAMP = /[?&]quorum=(\d{1,15})-([\da-f]{32})-(pass|fail|wait)-([\da-f]*)(?=[&#]|$)/;
const SEAL = /&seal=(\d{1,15})-([\da-f]{32})-(\d{1,15})-(\d{1,16})-(\d{1,15})-([01])(?=[&#]|$)/;
const LANDING = /&landing=([\da-f]{32})(?=[&#]|$)/;
const WAIT = /&ask=(\w+)(?=[&#]|$)/;
const MICRO = 1e6;
/** 128 bits. */
const hexDigest = (text) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, 32);
const sealOf = ({ nextId, spentUsd, gate }, sequence, block) => ({
    sequence,
    digest: hexDigest(block),
    nextId,
    lastCommand: gate.lastCommand,
    spentUsd,
    written: false,
});
function stamped(link, stamp) {
    const { number, base, landing, verdict, report, seal } = stamp;
    const url = new URL(link);
    url.searchParams.set('quorum', [number, base, verdict, report].join('-'));
    if (landing)
        url.searchParams.set('landing', landing);
    if (seal) {
        const { sequence, digest, nextId, lastCommand, spentUsd, written } = seal;
        const fields = [
            sequence,
            digest,
            nextId,
            lastCommand,
            Math.round(spentUsd * MICRO),
            Number(written),
        ];
        url.searchParams.set('seal', fields.join('-'));
    }
    return url.href;
}
/** What is awaited: a draft made `ready`, a mended `setup`, a run for a stack that `moved`, or something `else`. */
const WAITS = (/* unused pure expression or super */ null && (['ready', 'setup', 'moved', 'else']));
/** Marks a pending or incomplete status with what it waits for, so sweeps do not take it for a crash. */
function forPerson(link, wait = 'else') {
    const url = new URL(link);
    url.searchParams.set('ask', wait);
    return url.href;
}
function waitIn(link) {
    const [, word] = WAIT.exec(link ?? '') ?? [];
    return word === undefined ? null : (WAITS.find((each) => each === word) ?? 'else');
}
function sealIn(link) {
    const [, sequence, digest, nextId, lastCommand, spent, written] = SEAL.exec(link) ?? [];
    if (digest === undefined)
        return null;
    return {
        sequence: Number(sequence),
        digest,
        nextId: Number(nextId),
        lastCommand: Number(lastCommand),
        spentUsd: Number(spent) / MICRO,
        written: written === '1',
    };
}
/** The stamps in the statuses that we created, in the same order. */
const stampsIn = (statuses, us) => statuses.flatMap(({ url, creator }) => {
    if (url === null || creator !== us)
        return [];
    const [, number, base, word, report = ''] = STAMP.exec(url) ?? [];
    if (base === undefined)
        return [];
    const verdict = word === 'pass' || word === 'fail' ? word : 'wait';
    const [, landing] = LANDING.exec(url) ?? [];
    const stamp = { number: Number(number), base, verdict, report, seal: sealIn(url) };
    return [{ ...stamp, ...(landing && { landing }) }];
});
const sealsIn = (stamps, number) => stamps.flatMap((stamp) => (stamp.number === number && stamp.seal ? [stamp.seal] : []));


/***/ }),

/***/ 83590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ readStamps),
/* harmony export */   SK: () => (/* binding */ CONTEXT)
/* harmony export */ });
/* unused harmony exports linkFor, withOutlook, statusSaying, titleOf, verdictStatus */
/* harmony import */ var _github_statuses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72681);
/* harmony import */ var _report_headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14512);
/* harmony import */ var _stamps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80412);



const CONTEXT = 'quorum/verdict';
/** Our stamps on a commit, newest first. */
const readStamps = async (github, sha, us) => (0,_stamps_js__WEBPACK_IMPORTED_MODULE_2__/* .stampsIn */ .er)(await (0,_github_statuses_js__WEBPACK_IMPORTED_MODULE_0__/* .readStatuses */ .r_)(github, sha, CONTEXT), us);
/** A status's link: to `page` or else the run, and stamped as undecided unless `stamp` says more. */
const linkFor = ({ number, baseBranch = '', landing }, { runUrl, repositoryUrl }, stamp = {}, page = null) => stamped(page ?? runUrl ?? `${repositoryUrl}/pull/${number}`, {
    number,
    base: hexDigest(baseBranch),
    ...(landing && { landing: hexDigest(landing) }),
    verdict: 'wait',
    report: '',
    seal: null,
    ...stamp,
});
const PASSING = (/* unused pure expression or super */ null && (['outage', 'cancelled', 'superseded', 'overtaken']));
const SETUP = (/* unused pure expression or super */ null && (['policy', 'setup']));
const LASTING = (/* unused pure expression or super */ null && (['budget', 'hold']));
/** The link, marked if the review is incomplete and trying again would not complete it. */
function withOutlook(link, { complete, reasons }) {
    const has = (causes) => reasons.some(({ cause }) => causes.includes(cause));
    if (complete)
        return link;
    if (has(LASTING))
        return forPerson(link);
    if (has(SETUP))
        return forPerson(link, 'setup');
    return has(PASSING) ? link : forPerson(link);
}
/** With a `target`, it also takes back that pull request's pass for any other with the same head. */
const statusSaying = (state, description, context, target) => ({
    context: CONTEXT,
    state,
    description,
    url: target ? linkFor(target, context) : context.runUrl,
});
/** The headline, for places that pass in advisory mode and so must say why. */
const titleOf = (result, { mode }) => mode === 'advisory' ? `Advisory, does not gate. ${headline(result)}` : headline(result);
function stateOf({ verdict, complete }, { mode }) {
    if (mode === 'advisory' || verdict === 'APPROVED')
        return 'success';
    return complete ? 'failure' : 'error';
}
const verdictStatus = (result, context) => statusSaying(stateOf(result, context), titleOf(result, context), context);


/***/ }),

/***/ 45570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readOtherTree: () => (/* binding */ readOtherTree)
/* harmony export */ });
/* harmony import */ var _core_change_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55529);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20949);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57918);



const KINDS = { '120000': 'symlink', '160000': 'submodule' };
/** The last two are what an empty repository and an unknown ref give. */
const UNREADABLE = [403, 404, 409, 422];
/** Null when it does not exist, or the token may not read it: GitHub does not say which. */
async function readOtherTree(github, { ref, ...name }) {
    const fullName = `${name.owner}/${name.repo}`;
    const purpose = { to: `read the policy in ${fullName}`, needs: 'contents: read' };
    const answer = await (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessAbsent */ .QY)(() => github.send(purpose, async ({ rest }) => {
        // By its full name, so that a tag cannot stand in for the default branch.
        const defaultTip = async () => {
            const { default_branch: branch } = (await rest.repos.get(name)).data;
            return (await rest.git.getRef({ ...name, ref: `heads/${branch}` })).data.object.sha;
        };
        const tree_sha = ref ?? (await defaultTip());
        return rest.git.getTree({ ...name, tree_sha, recursive: '1' });
    }), UNREADABLE);
    if (answer === null)
        return null;
    if (answer.data.truncated)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`${fullName} has more files than GitHub lists. Move the policy to a smaller repository.`);
    const entries = answer.data.tree
        .filter(({ type }) => type !== 'tree')
        .map(({ path, mode, sha }) => ({ path, kind: KINDS[mode] ?? 'file', oid: sha }));
    async function read(path) {
        const entry = entries.find((each) => each.path === path);
        if (!entry || entry.kind === 'submodule')
            return null;
        const { data } = await github.send(purpose, ({ rest }) => rest.git.getBlob({ ...name, file_sha: entry.oid }));
        const bytes = Buffer.from(data.content, 'base64');
        return (0,_core_change_text_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g)(bytes, await (0,_core_change_text_js__WEBPACK_IMPORTED_MODULE_0__/* .binaryFormat */ .j)(bytes))?.text ?? null;
    }
    return {
        list: () => Promise.resolve(entries),
        read,
        grep: () => Promise.reject(new Error(`${fullName} cannot be searched.`)),
    };
}


/***/ }),

/***/ 66685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ readConversation),
/* harmony export */   YK: () => (/* binding */ COMMENT),
/* harmony export */   vm: () => (/* binding */ commentOf)
/* harmony export */ });
/* unused harmony export readThreads */
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96584);
/* harmony import */ var _users_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18267);


const PURPOSE = { to: 'read the comments', needs: 'pull-requests: read' };
// `databaseId` has only 32 bits, which the ids of comments have outgrown.
const COMMENT = `{ fullDatabaseId url body createdAt lastEditedAt author ${_users_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTOR */ .W1} editor ${_users_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTOR */ .W1} }`;
const queryFor = (list, fields) => `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) {
    ${list}(first: 100, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes ${fields}
    }
  } }
}`;
function commentOf(node, us) {
    const author = (0,_users_js__WEBPACK_IMPORTED_MODULE_1__/* .loginOf */ .DQ)(node.author);
    // An editor whose account is gone leaves only the time of the edit.
    const editor = (0,_users_js__WEBPACK_IMPORTED_MODULE_1__/* .loginOf */ .DQ)(node.editor) === us ? 'by-us' : 'by-another';
    return {
        id: Number(node.fullDatabaseId),
        url: node.url,
        body: node.body,
        author,
        byBot: node.author?.__typename === 'Bot',
        ours: author === us,
        edited: node.lastEditedAt === null && node.editor === null ? 'never' : editor,
        createdAt: node.createdAt,
    };
}
/** A partial answer fails, as it could hide an edit or a command. */
async function readAll(github, number, list, fields) {
    const all = [];
    for (let page = {};;) {
        const variables = { ...github.repository, number, ...page };
        const answer = await github.query(PURPOSE, queryFor(list, fields), variables);
        const { data, errors } = answer;
        if (!data?.repository?.pullRequest || errors?.length)
            throw (0,_client_js__WEBPACK_IMPORTED_MODULE_0__.unanswered)(PURPOSE, answer);
        const { nodes, pageInfo } = data.repository.pullRequest[list];
        all.push(...nodes);
        if (!pageInfo.hasNextPage)
            return { nodes: all, viewer: data.viewer.login };
        page = { after: pageInfo.endCursor };
    }
}
/** Every comment on the page, oldest first. `us` is whose count as ours, if not the token's. */
async function readConversation(github, number, us) {
    const { nodes, viewer } = await readAll(github, number, 'comments', COMMENT);
    return nodes.map((node) => commentOf(node, us ?? viewer));
}
/** The first hundred comments of each review thread, oldest first. */
async function readThreads(github, number) {
    const { nodes, viewer } = await readAll(github, number, 'reviewThreads', `{ comments(first: 100) { nodes ${COMMENT} } }`);
    return nodes.map(({ comments }) => comments.nodes.map((node) => commentOf(node, viewer)));
}


/***/ }),

/***/ 72681:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r_: () => (/* binding */ readStatuses),
/* harmony export */   wD: () => (/* binding */ latestStatuses),
/* harmony export */   wz: () => (/* binding */ TRAIL_FRAGMENT)
/* harmony export */ });
/* unused harmony exports setStatus, readStatusTrail */
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96584);
/* harmony import */ var _users_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18267);



const MAX_DESCRIPTION_BYTES = 140;
/** A rejected status leaves the gate pending, so this fits however GitHub counts, with no emoji. */
const fitted = (description) => shortenToBytes(description.replace(/[\u{10000}-\u{10FFFF}\p{Surrogate}]/gu, '\uFFFD'), MAX_DESCRIPTION_BYTES);
/** Safe to repeat: the latest status of a context is the one that counts. */
async function setStatus(github, sha, status) {
    const { context, state, url } = status;
    const description = fitted(status.description);
    await github.send({ to: `set the status ${context}`, needs: 'statuses: write' }, ({ rest }) => rest.repos.createCommitStatus({
        ...github.repository,
        sha,
        context,
        state,
        description,
        target_url: url,
    }));
}
const READING = { to: 'read the commit statuses', needs: 'statuses: read' };
/** Every status that a context has had on a commit, newest first. */
async function readStatuses(github, sha, context) {
    const statuses = await github.send(READING, ({ paginate, rest }) => paginate(rest.repos.listCommitStatusesForRef, {
        ...github.repository,
        ref: sha,
        per_page: 100,
    }));
    return statuses
        .filter((status) => status.context.toLowerCase() === context)
        .map(({ state, target_url, creator, created_at }) => ({
        state,
        url: target_url,
        creator: creator?.login ?? null,
        at: Date.parse(created_at),
    }));
}
/** The fragment `trail`, for a query that declares `$context`. */
const TRAIL_FRAGMENT = `fragment trail on PullRequest {
  commits(last: 100) { nodes { commit { ...latest } } }
  timelineItems(last: 20, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
    nodes { ... on HeadRefForcePushedEvent { commit: beforeCommit { ...latest } } }
  }
}
fragment latest on Commit { oid status { context(name: $context) { state targetUrl creator ${_users_js__WEBPACK_IMPORTED_MODULE_1__/* .ACTOR */ .W1} } } }`;
const TRAIL = (/* unused pure expression or super */ null && (`query ($owner: String!, $repo: String!, $number: Int!, $context: String!) {
  viewer { login }
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ...trail } }
}
${TRAIL_FRAGMENT}`));
/** Each commit's latest status, as a list of one or none. */
function latestStatuses({ commits, timelineItems }) {
    return new Map([...commits.nodes, ...timelineItems.nodes]
        .flatMap((node) => node?.commit ?? [])
        .map(({ oid, status }) => [
        oid,
        (status?.context ? [status.context] : []).map(({ state, targetUrl, creator }) => ({
            state: state.toLowerCase(),
            url: targetUrl,
            creator: (0,_users_js__WEBPACK_IMPORTED_MODULE_1__/* .loginOf */ .DQ)(creator),
        })),
    ]));
}
/**
 * In one request: our login, and a context's latest status on each of a pull request's recent
 * commits and on the heads that force-pushes replaced.
 */
async function readStatusTrail(github, number, context) {
    const answer = await github.query(READING, TRAIL, {
        ...github.repository,
        number,
        context,
    });
    const { data, errors = [] } = answer;
    // A replaced head may be gone, and its statuses with it.
    const faults = errors.filter(({ type }) => type !== 'NOT_FOUND');
    if (faults.length > 0)
        throw unanswered(READING, { errors: faults });
    if (!data?.repository?.pullRequest)
        throw unanswered(READING, answer);
    const statuses = [...latestStatuses(data.repository.pullRequest).values()].flat();
    return { us: data.viewer.login, statuses };
}


/***/ }),

/***/ 18267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ loginOf),
/* harmony export */   W1: () => (/* binding */ ACTOR),
/* harmony export */   fP: () => (/* binding */ readRole)
/* harmony export */ });
/* unused harmony exports ourLogin, keepOurs */
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96584);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57918);


/** The GraphQL selection for an `Actor`. */
const ACTOR = '{ __typename login }';
const PURPOSE = { to: 'tell what it wrote itself', needs: 'pull-requests: read' };
/** As REST spells it. GraphQL drops a bot's `[bot]`, and a person may hold the name that is left. */
function loginOf(actor) {
    if (actor === null)
        return null;
    return actor.__typename === 'Bot' ? actor.login.replace(/(?:\[bot\])?$/, '[bot]') : actor.login;
}
/** The token's account. It asks GraphQL, as `/user` refuses a workflow's token. */
async function ourLogin(github) {
    const answer = await github.query(PURPOSE, '{ viewer { login } }');
    if (!answer.data)
        throw unanswered(PURPOSE, answer);
    return answer.data.viewer.login;
}
/** Keeps what the token's account wrote. */
async function keepOurs(github, items) {
    if (items.length === 0)
        return [];
    const us = await ourLogin(github);
    return items.filter(({ user }) => user?.login === us);
}
/** A custom role counts as the permission that GitHub reports for it. */
async function readRole(github, login) {
    const answer = await (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessAbsent */ .QY)(() => github.send({ to: `look up the access of ${login}`, needs: 'contents: read' }, ({ rest }) => rest.repos.getCollaboratorPermissionLevel({ ...github.repository, username: login })));
    if (answer?.data.permission === 'admin')
        return 'admin';
    if (answer?.data.permission !== 'write')
        return 'none';
    return answer.data.role_name === 'maintain' ? 'maintain' : 'write';
}


/***/ })

};
