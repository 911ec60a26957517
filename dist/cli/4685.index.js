export const id = 4685;
export const ids = [4685];
export const modules = {

/***/ 54685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  withPullRequest: () => (/* binding */ withPullRequest)
});

// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/core/policy.ts
var policy = __webpack_require__(32721);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/git/entries.ts
var entries = __webpack_require__(22964);
// EXTERNAL MODULE: ./src/git/process.ts
var git_process = __webpack_require__(45189);
// EXTERNAL MODULE: ./src/git/repository.ts + 3 modules
var repository = __webpack_require__(70530);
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
/** The token as it is sent, which must be masked like the token itself. */
const basicCredential = (token) => Buffer.from(`x-access-token:${token}`).toString('base64');
/** Brings the commits, without their history, into a private bare repository. */
async function fetchRepository(options) {
    const { token, signal, retryDelaysMs = [1000, 3000] } = options;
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
        const fix = LASTING.find(([pattern]) => pattern.test(fault))?.[1];
        const delay = retryDelaysMs[attempt];
        if (fix !== undefined || delay === undefined) {
            const cause = [basicCredential(token), token]
                .filter(Boolean)
                .reduce((text, secret) => text.replaceAll(secret, '***'), fault);
            const next = fix ?? 'Run the review again when the server can be reached.';
            throw new setup_error/* SetupError */.w(`Could not fetch the code (${cause}). ${next}`);
        }
        await (0,promises_.setTimeout)(delay, undefined, { signal }).catch(() => signal?.throwIfAborted());
    }
}
/** Apart from the first, since one missing commit fails a whole fetch. They take turns at git's locks. */
function laterFetches(store, options) {
    const held = new Set(options.commits);
    let queue = Promise.resolve();
    const fetch = async (wanted) => {
        const commits = [...new Set(wanted.map(entries/* objectId */.Tu))].filter((commit) => !held.has(commit));
        const fault = commits.length === 0 ? null : await fetchOnce(store, { ...options, commits });
        if (fault !== null)
            throw new Error('An earlier commit could not be fetched.');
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

// EXTERNAL MODULE: ./src/github/client.ts
var github_client = __webpack_require__(96584);
;// CONCATENATED MODULE: ./src/github/commits.ts

async function commits_tipOf(github, branch) {
    const { data } = await github.send({ to: `read the branch ${branch}`, needs: 'contents: read' }, ({ rest }) => rest.git.getRef({ ...github.repository, ref: `heads/${branch}` }));
    return data.object.sha;
}
async function commits_mergeBaseOf(github, base, head) {
    const { data } = await github.send({ to: 'find the merge base', needs: 'contents: read' }, ({ rest }) => rest.repos.compareCommitsWithBasehead({
        ...github.repository,
        basehead: `${base}...${head}`,
        per_page: 1,
    }));
    return data.merge_base_commit.sha;
}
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

// EXTERNAL MODULE: ./src/intake/rules.ts
var intake_rules = __webpack_require__(96339);
// EXTERNAL MODULE: ./src/core/verdict/incomplete.ts
var incomplete = __webpack_require__(11741);
// EXTERNAL MODULE: ./src/github/faults.ts
var faults = __webpack_require__(57918);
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
    if (error instanceof SetupError)
        return { message: error.message };
    const message = `Quorum stopped unexpectedly (${messageOf(error)}). Re-run the job, and report a bug if it happens again.`;
    return { message };
}
/** The same, but a cancellation explains whatever it broke. */
const run_obstacleIn = ({ signal }, error) => signal.aborted ? { ...obstacleOf(signal.reason), cause: 'cancelled' } : obstacleOf(error);

// EXTERNAL MODULE: ./src/github/users.ts
var users = __webpack_require__(18267);
;// CONCATENATED MODULE: ./src/github/issues.ts


const issues_PURPOSE = { to: 'read the linked issues', needs: 'issues: read' };
const FIELDS = 'number url title body comments { totalCount } repository { nameWithOwner isPrivate }';
const SUB_ISSUES = `subIssues(first: 50) { totalCount nodes { ${FIELDS} } }`;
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
    let answer = await ask(`${FIELDS} ${SUB_ISSUES}`);
    if (lacksSubIssues(answer))
        answer = await ask(FIELDS);
    const { data } = answer;
    const errors = (answer.errors ?? []).filter(({ type = '' }) => !OUT_OF_REACH.includes(type));
    if (errors.length > 0)
        throw (0,github_client/* unanswered */.b)(issues_PURPOSE, { errors });
    // The pull request was read a moment ago, so an answer without it is a fault.
    if (!data?.repository?.pullRequest)
        throw (0,github_client/* unanswered */.b)(issues_PURPOSE, answer);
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
            throw (0,github_client/* unanswered */.b)(issues_PURPOSE, answer);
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

;// CONCATENATED MODULE: ./src/github/pull-requests.ts
async function readPullRequest(github, number) {
    const { data } = await github.send({ to: `read pull request #${number}`, needs: 'pull-requests: read' }, ({ rest }) => rest.pulls.get({ ...github.repository, pull_number: number }));
    // GitHub's types promise both, but a deleted account or fork leaves null.
    const author = data.user;
    const source = data.head.repo;
    return {
        number,
        title: data.title,
        description: data.body ?? '',
        open: data.state === 'open',
        draft: data.draft === true,
        author: author?.login ?? null,
        byBot: author?.type === 'Bot',
        fromFork: source?.full_name !== data.base.repo.full_name,
        headSha: data.head.sha,
        headBranch: data.head.ref,
        baseBranch: data.base.ref,
        defaultBranch: data.base.repo.default_branch,
        inPublicRepository: !data.base.repo.private,
        inStack: 'stack' in data && Boolean(data.stack),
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
/** Nobody rules on their own pull request, in a comment of theirs or by editing another's. */
const mayRule = ({ writers, hidden, body }, author) => !hidden &&
    writers.every((login) => login !== null && login !== author && !login.endsWith('[bot]')) &&
    !(0,placeholders/* isSmallTalk */.y5)((0,markdown/* withoutComments */.fx)(body));
/** Gives each issue the comments of people with write access, the latest first. */
async function withRulings(github, issues, author) {
    const canWrite = new Map();
    const ruled = [];
    const unreadable = [];
    let room = MAX_CHARACTERS;
    for (const { discussion, ...issue } of issues) {
        const read = discussion && (await readIssueComments(github, discussion));
        const comments = (read?.comments ?? []).filter((comment) => mayRule(comment, author));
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
            unreadable.push({ label: `A part of the discussion on ${issue.label}`, reason: rulings_TOO_MANY });
        ruled.push({
            ...issue,
            rulings: rulings.map(({ writers, url, body }) => ({ by: writers[0] ?? '', url, body })),
        });
    }
    return { issues: ruled, unreadable };
}

;// CONCATENATED MODULE: ./src/gate/load/requirements.ts







const MAX_REFERENCES = 25;
/** A release pull request from such a branch does not make layers of all that merge into it. */
const LONG_LIVED = /^(?:main|master|trunk|dev|develop|development|next|beta|canary|staging|stage|qa|prod|production|(?:release|stable|support)s?(?:[/-].*)?|v?\d+(?:\.[\dx]+)*)$/i;
const isStacked = async (github, pull) => pull.inStack ||
    (pull.baseBranch !== pull.defaultBranch &&
        !LONG_LIVED.test(pull.baseBranch) &&
        (await hasOpenPullRequest(github, pull.baseBranch)));
async function loadRequirements({ github, remote }, pull, defaultTree, policy) {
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
    const ruled = await withRulings(github, chosen.issues, pull.author);
    return (0,compose/* composeRequirements */.LW)({
        title: pull.title,
        description: pull.description,
        branch: pull.headBranch,
        templates,
        issues: ruled.issues,
        unreadable: [...chosen.unreadable, ...ruled.unreadable],
        stacked,
        least: policy.requirements,
    });
}

;// CONCATENATED MODULE: ./src/gate/load/change.ts






/** Gathers all that a review needs, for the gate and for `--pr`. The caller closes `repository`. */
async function loadChange(source, pull, { mergeBase, defaultTip }) {
    const commits = [mergeBase, pull.headSha, defaultTip];
    const repository = await fetchRepository({ ...source.remote, commits, signal: source.signal });
    try {
        const defaultTree = repository.tree(defaultTip);
        const trees = { base: repository.tree(mergeBase), head: repository.tree(pull.headSha) };
        const rules = await (0,intake_rules/* readRules */.K)(defaultTree, source.overrides);
        source.onPolicy?.(rules.policy);
        const [change, requirements] = await Promise.all([
            repository.change(mergeBase, pull.headSha),
            source.requirements ?? loadRequirements(source, pull, defaultTree, rules.policy),
        ]);
        const proposedPolicyProblems = await (0,intake_rules/* checkProposedPolicy */.j)(change, trees.head, rules.policy.path);
        return { request: { change, trees, rules, requirements, proposedPolicyProblems }, repository };
    }
    catch (error) {
        await repository.close();
        throw error;
    }
}
/** It never rejects: a command, above all an override, must work on little. */
async function loadWhatWeCan(run, pull) {
    const { github, inputProblems } = run;
    const { baseBranch, defaultBranch } = pull;
    let mergeBase = null;
    let policy = defaultPolicy();
    const failed = (failure) => ({
        mergeBase,
        policy,
        request: { failure },
        close: () => Promise.resolve(),
    });
    const onPolicy = (read) => {
        policy = read;
        run.setTimeLimit?.(policy.limits.timeoutMinutes);
    };
    try {
        const defaultTip = await tipOf(github, defaultBranch);
        const baseTip = baseBranch === defaultBranch ? defaultTip : await tipOf(github, baseBranch);
        mergeBase = await mergeBaseOf(github, baseTip, pull.headSha);
        if (inputProblems.length > 0)
            return failed({ message: inputProblems.join(' '), cause: 'setup' });
        const { request, repository } = await loadChange({ ...run, onPolicy }, pull, {
            mergeBase,
            defaultTip,
        });
        const withPast = { ...request, archive: repository.archive(), baseBranch };
        return { mergeBase, policy, request: withPast, close: () => repository.close() };
    }
    catch (error) {
        return failed(obstacleIn(run, error));
    }
}

// EXTERNAL MODULE: ./src/cli/environment.ts
var environment = __webpack_require__(47479);
// EXTERNAL MODULE: ./src/cli/init/remote.ts + 1 modules
var init_remote = __webpack_require__(69529);
;// CONCATENATED MODULE: ./src/cli/change/pull-request-address.ts



/** In a fork's clone, the pull requests are upstream's. */
const PREFERRED_REMOTES = ['upstream', 'origin'];
function webUrl(text = '') {
    return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : null;
}
/** Reads a line of `git remote -v`. One that names a folder gives nothing. */
function remoteOf(line) {
    const [name = '', address = ''] = line.split(/\s+/);
    const remote = (0,init_remote/* parseRemote */.M)(address);
    if (!remote)
        return [];
    const { host, owner, repo } = remote;
    return [{ name, server: webUrl(address)?.origin ?? `https://${host}`, owner, repo }];
}
function apisOf(server, env) {
    const apiUrl = (0,environment/* cloudApiOf */.NV)(new URL(server).hostname);
    if (apiUrl !== null)
        return { apiUrl, graphqlUrl: `${apiUrl}/graphql` };
    const onServer = (address) => (webUrl(address)?.origin === server ? address : undefined);
    return {
        apiUrl: onServer(env.GITHUB_API_URL) ?? `${server}/api/v3`,
        graphqlUrl: onServer(env.GITHUB_GRAPHQL_URL) ?? `${server}/api/graphql`,
    };
}
/** Where `--pr` points. The token goes there, so a pasted address cannot name a server of its own. */
function locatePullRequest(given, remoteLines, env) {
    const remotes = remoteLines.flatMap(remoteOf);
    const configured = webUrl(env.GITHUB_SERVER_URL)?.origin;
    if (env.GITHUB_SERVER_URL && configured === undefined)
        throw new setup_error/* SetupError */.w('GITHUB_SERVER_URL is not an http or https address. Correct or unset it.');
    const [, digits] = /^#?([1-9]\d{0,8})$/.exec(given.trim()) ?? [];
    if (digits !== undefined) {
        const preferred = PREFERRED_REMOTES.flatMap((name) => remotes.filter((r) => r.name === name));
        const [remote] = [...preferred, ...remotes];
        if (!remote)
            throw new setup_error/* SetupError */.w(`No remote here says which repository has pull request #${digits}. Run this in a clone, or give --pr its URL.`);
        const { owner, repo } = remote;
        const server = configured ?? remote.server;
        return { server, ...apisOf(server, env), owner, repo, number: Number(digits) };
    }
    const url = webUrl(given.trim());
    const [, owner, repo, number] = /^\/([\w.-]+)\/([\w.-]+)\/pull\/([1-9]\d{0,8})(?:[/.]|$)/.exec(url?.pathname ?? '') ?? [];
    if (!url || !owner || !repo)
        throw new setup_error/* SetupError */.w('--pr takes a number, or an address such as https://github.com/OWNER/REPO/pull/12.');
    const server = url.origin;
    if (server !== configured && !remotes.some((remote) => remote.server === server))
        throw new setup_error/* SetupError */.w(`${server} is not the server of a remote here, so your token was not sent to it. If you trust it, set GITHUB_SERVER_URL=${server}.`);
    return { server, ...apisOf(server, env), owner, repo, number: Number(number) };
}

// EXTERNAL MODULE: ./src/cli/folders.ts
var folders = __webpack_require__(5799);
// EXTERNAL MODULE: ./src/cli/options.ts
var cli_options = __webpack_require__(60776);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(9851);
// EXTERNAL MODULE: ./src/cli/text-file.ts
var text_file = __webpack_require__(28346);
;// CONCATENATED MODULE: ./src/cli/pull-request.ts












function connect(address, signal) {
    const { server, apiUrl, graphqlUrl, owner, repo } = address;
    const token = (0,environment/* tokenIn */.jf)(process.env);
    if (token === undefined)
        throw new setup_error/* SetupError */.w(`--pr needs a token that can read ${owner}/${repo}. Set GH_TOKEN or GITHUB_TOKEN, for example with GH_TOKEN=$(gh auth token).`);
    const repositoryUrl = `${server}/${owner}/${repo}`;
    const client = { token, apiUrl, graphqlUrl, restriction: null, signal };
    return {
        github: new github_client/* GitHub */.g({ ...client, repository: { owner, repo } }),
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
    const address = locatePullRequest(given, await (0,folders/* askGit */.gG)('remote', '-v'), process.env);
    const { github, remote, repositoryUrl } = connect(address, signal);
    const requirements = options.requirements === undefined ? null : await (0,text_file/* readRequirements */.F2)(options.requirements);
    (0,progress/* tell */.q)(`Reading ${repositoryUrl}/pull/${address.number}; nothing will be posted`);
    const pull = await readPullRequest(github, address.number).catch(explainToPerson);
    const [mergeBase, defaultTip] = await Promise.all([
        startOf(github, pull),
        commits_tipOf(github, pull.defaultBranch),
    ]).catch(explainToPerson);
    const overrides = { ...(0,cli_options/* overridesOf */.FB)(options), policyFile: await (0,text_file/* readPolicyOption */.a1)(options.policy) };
    const source = { github, remote, signal, requirements, overrides };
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

/***/ 11741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gk: () => (/* binding */ incompleteResult),
/* harmony export */   up: () => (/* binding */ unreviewedResult),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* unused harmony exports withCause, withdrawn */
/* harmony import */ var _rounds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57112);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67696);


const NO_USAGE = {
    calls: 0,
    inputTokens: 0,
    cacheWriteTokens: 0,
    cacheReadTokens: 0,
    outputTokens: 0,
    costUsd: 0,
};
/** The result of a run that ended before it had anything else to show. */
const incompleteResult = (why) => ({
    schemaVersion: _result_js__WEBPACK_IMPORTED_MODULE_1__/* .RESULT_SCHEMA_VERSION */ .tS,
    verdict: 'BLOCKED',
    complete: false,
    reasons: [(0,_result_js__WEBPACK_IMPORTED_MODULE_1__/* .reasonOf */ .A3)(why)],
    change: null,
    plan: null,
    reviewers: [],
    missingReviewers: [],
    findings: [],
    brief: [],
    requirements: [],
    coverage: { files: [], reviewedLines: 0, excludedLines: 0, unreviewedLines: 0 },
    notes: [],
    round: 0,
    escalated: false,
    progress: null,
    history: [],
    usage: NO_USAGE,
    totalCostUsd: 0,
});
/** The same for a pull request with a past, whose findings and history stay in view. */
const unreviewedResult = (causes, ledger) => ({
    ...incompleteResult(''),
    reasons: causes.map((why) => (0,_result_js__WEBPACK_IMPORTED_MODULE_1__/* .reasonOf */ .A3)(why)),
    ...(0,_rounds_js__WEBPACK_IMPORTED_MODULE_0__/* .recollect */ ._B)(ledger),
});
/** Gives `cause` to the gaps that have none. */
const withCause = (result, cause) => ({
    ...result,
    reasons: result.reasons.map((each) => (each.code === 'incomplete' ? { cause, ...each } : each)),
});
/** A result that can no longer pass. What the review found and spent is kept. */
function withdrawn(result, obstacle) {
    // These stop the review as well, which has then said the same.
    const stops = obstacle.cause === 'cancelled' || obstacle.cause === 'superseded';
    const standing = result.verdict === 'APPROVED' ? [] : result.reasons;
    const others = standing.filter(({ cause }) => !stops || cause !== obstacle.cause);
    const reasons = [reasonOf(obstacle), ...others];
    return { ...result, verdict: 'BLOCKED', complete: false, reasons };
}


/***/ }),

/***/ 57112:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FW: () => (/* binding */ recordEvents),
/* harmony export */   Pl: () => (/* binding */ closeRound),
/* harmony export */   _B: () => (/* binding */ recollect),
/* harmony export */   p_: () => (/* binding */ droppedRequirements),
/* harmony export */   pr: () => (/* binding */ isEscalated)
/* harmony export */ });
/* harmony import */ var _findings_entries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1398);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53699);
/* harmony import */ var _findings_life_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32946);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32558);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37711);





/** Counts a round when this is the first complete review of its diff. */
function closeRound(ledger, { at, headSha }) {
    const { rounds, diff, findings } = ledger;
    const gating = findings.filter((finding) => finding.gating);
    const isNew = rounds.lastDiff !== diff;
    const failedInARow = gating.length === 0 ? 0 : Math.max(1, rounds.failedInARow + Number(isNew));
    const closed = {
        ...ledger,
        reading: ledger.reading && { ...ledger.reading, takenBackFrom: [] },
        rounds: { count: rounds.count + Number(isNew), lastDiff: diff, failedInARow },
    };
    if (!isNew)
        return closed;
    const fixed = progressOf(ledger)?.fixed ?? [];
    const detail = [
        `Round ${closed.rounds.count}: ${gating.length === 0 ? 'nothing' : (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(gating.length, 'finding')} to fix`,
        ...(fixed.length > 0 ? [`${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(fixed, 5)} fixed`] : []),
    ].join(', ');
    return (0,_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .withHistory */ .$k)(closed, {
        at,
        kind: 'round',
        by: null,
        subject: headSha.slice(0, 7),
        detail: `${detail}.`,
    });
}
/** Clean rounds do not count, or a long pull request's first finding would call for a person. */
const isEscalated = ({ findings, rounds }, { blockAt, maxRounds }) => findings
    .map(_findings_life_js__WEBPACK_IMPORTED_MODULE_2__/* .shownFinding */ .Pg)
    .some(({ gating, severity }) => gating && ((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(severity, blockAt) || rounds.failedInARow >= maxRounds));
/** Writes into the history what happened without a person's command, each thing once. */
function recordEvents(ledger, escalated, at) {
    const events = [
        ...droppedRequirements(ledger).map(({ id, title }) => ({
            kind: 'brief',
            subject: id,
            detail: `The requirements were edited to drop one that failed. ${title}`,
        })),
        ...(escalated
            ? [{ kind: 'escalation', subject: '', detail: 'A person was asked for.' }]
            : []),
    ];
    const unrecorded = events.filter(({ kind, subject }) => !ledger.history.some((entry) => entry.kind === kind && entry.subject === subject));
    return (0,_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .withHistory */ .$k)(ledger, ...unrecorded.map((event) => ({ at, by: null, ...event })));
}
const droppedRequirements = ({ findings }) => findings.filter(({ state }) => state === 'unasked').map(_findings_life_js__WEBPACK_IMPORTED_MODULE_2__/* .shownFinding */ .Pg);
function progressOf({ revision, findings }) {
    if (revision < 2)
        return null;
    const ids = (state, lately) => findings
        .filter((each) => each.state === state && (each.changedIn === revision) === lately)
        .map(({ id }) => id);
    return { fixed: ids('fixed', true), stillOpen: ids('open', false), raised: ids('open', true) };
}
/** The parts of a result that come from memory alone. */
const recollect = (ledger) => ({
    findings: ledger.findings.map(_findings_life_js__WEBPACK_IMPORTED_MODULE_2__/* .shownFinding */ .Pg).sort(_findings_entries_js__WEBPACK_IMPORTED_MODULE_0__/* .byImportance */ .G5),
    round: ledger.rounds.count,
    progress: progressOf(ledger),
    history: ledger.history,
    totalCostUsd: ledger.spentUsd,
});


/***/ })

};
