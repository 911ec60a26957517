export const id = 8346;
export const ids = [8346];
export const modules = {

/***/ 28346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ readRequirements),
/* harmony export */   XO: () => (/* binding */ STANDARD_INPUT),
/* harmony export */   a1: () => (/* binding */ readPolicyOption),
/* harmony export */   eG: () => (/* binding */ readStandardInput)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32721);
/* harmony import */ var _core_setup_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20949);
/* harmony import */ var _intake_policy_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57040);
/* harmony import */ var _intake_requirements_compose_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17444);
/* harmony import */ var _intake_text_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98508);







const STANDARD_INPUT = '-';
async function readStandardInput(flag) {
    if (process.stdin.isTTY)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .SetupError */ .w(`${flag} - reads standard input. Pipe the text in.`);
    return (0,_intake_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b)('Standard input', await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.buffer)(process.stdin));
}
/** Null when none are given. */
async function readRequirements(options) {
    const { requirements: path, requirementsText, document } = options;
    if (requirementsText !== undefined)
        return (0,_intake_requirements_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .requirementsFromFile */ .n4)('the given text', requirementsText);
    if (path === undefined)
        return null;
    if (path !== STANDARD_INPUT)
        return (0,_intake_requirements_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .requirementsFromFile */ .n4)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path), await (0,_intake_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readTextFile */ .G)('--requirements', path));
    if (document === STANDARD_INPUT)
        throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .SetupError */ .w('Only one text can come on standard input. Use --requirements-text.');
    return (0,_intake_requirements_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .requirementsFromFile */ .n4)('standard input', await readStandardInput('--requirements'));
}
/** What `--policy` names. It stands in for the repository's file, whose path keeps its protection. */
async function readPolicyOption(path) {
    if (path === undefined)
        return undefined;
    const file = (0,_intake_policy_file_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePolicy */ .ON)(path, await (0,_intake_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readTextFile */ .G)('--policy', path));
    if (file.problems.length === 0)
        return { ...file, path: _core_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_POLICY_PATH */ .lo };
    throw new _core_setup_error_js__WEBPACK_IMPORTED_MODULE_6__/* .SetupError */ .w(`The policy is invalid. ${file.problems.map(_core_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .describeProblem */ .BJ).join(' ')}`);
}


/***/ }),

/***/ 17444:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LW: () => (/* binding */ composeRequirements),
  QT: () => (/* reexport */ readTemplates),
  DD: () => (/* binding */ requirementsFromCommits),
  n4: () => (/* binding */ requirementsFromFile)
});

// EXTERNAL MODULE: ./src/core/setup-error.ts
var setup_error = __webpack_require__(20949);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/core/asked.ts
var asked = __webpack_require__(80347);
// EXTERNAL MODULE: ./src/intake/markdown.ts
var intake_markdown = __webpack_require__(90455);
// EXTERNAL MODULE: ./src/intake/requirements/placeholders.ts
var placeholders = __webpack_require__(78131);
// EXTERNAL MODULE: ./src/intake/requirements/tool-sections.ts
var tool_sections = __webpack_require__(48764);
;// CONCATENATED MODULE: ./src/intake/requirements/sources/issues.ts



const KINDS = {
    closing: 'linked-issue',
    referred: 'referred-issue',
    'sub-issue': 'sub-issue',
};
const related = ({ issues = [] }, ...relations) => relations.flatMap((wanted) => issues.filter(({ relation }) => relation === wanted));
const bodyOf = ({ body, verbatim }) => verbatim ? (body ?? '').trim() : (0,intake_markdown/* withoutComments */.fx)(body ?? '');
const saysNothing = (issue) => !(0,placeholders/* statesSomething */.bR)(issue.title) && !(0,placeholders/* statesSomething */.bR)(bodyOf(issue));
function sourcesOf(issue) {
    const { relation, label, url, title, rulings = [] } = issue;
    if (saysNothing(issue) && rulings.length === 0)
        return [];
    const body = bodyOf(issue);
    return [
        { kind: KINDS[relation], label, url, title, text: (0,asked/* withoutPictures */.EN)(body).trim() ? body : title },
        ...rulings.map((ruling) => ({
            kind: 'issue-comment',
            label: `${ruling.by}'s comment on ${label}`,
            url: ruling.url,
            title: '',
            text: (0,intake_markdown/* withoutComments */.fx)(ruling.body),
        })),
    ];
}
/** Whether the change closes issues that have no words, or only a title over a picture. */
function closesWordlessIssues(given) {
    const isPictured = (body) => (0,asked/* withoutPictures */.EN)(body) !== body && !(0,placeholders/* statesSomething */.bR)(body);
    const issues = related(given, 'closing', 'sub-issue');
    return issues.length > 0 && issues.every((each) => saysNothing(each) || isPictured(bodyOf(each)));
}
const closingIssues = {
    meets: 'linked-issue',
    read: (given) => related(given, 'closing').length > 0
        ? related(given, 'closing', 'sub-issue').flatMap(sourcesOf)
        : [],
};
const referredIssues = {
    meets: 'any',
    read: (given) => related(given, 'referred').flatMap(sourcesOf),
};

;// CONCATENATED MODULE: ./src/intake/requirements/sources/description.ts





const TEMPLATE = /^(?:\.github\/|docs\/)?pull_request_template(?:\.\w+|\/[^/]+)?$/i;
/** Boxes that most templates have. An organisation's template is not in the repository's tree. */
const STOCK_BOX = /^- \[ \] (?:i |i['’]ve |my |bug ?fix\b|new feature\b|breaking change\b|(?:tests?|docs|documentation)(?: added| updated| pass)?$)/;
async function readTemplates(tree) {
    const entries = (await tree.list()).filter(({ path }) => TEMPLATE.test(path));
    const texts = await Promise.all(entries.map(({ path }) => tree.read(path)));
    return texts.filter((text) => text !== null);
}
/** Whether the author wrote anything of their own, beyond ticking boxes and linking issues. */
function isFilledIn(description, templates) {
    const given = new Set(templates.flatMap(linesOf));
    // A ticket's key is known by its capitals.
    return linesOf(description).some((line) => !given.has(line) &&
        !placeholders/* HEADING */.TB.test(line) &&
        !STOCK_BOX.test(line) &&
        !(0,placeholders/* isPlaceholder */.wK)(line.toUpperCase()));
}
const linesOf = (markdown) => (0,asked/* withoutPictures */.EN)((0,intake_markdown/* withoutComments */.fx)(markdown))
    .split('\n')
    .map((line) => line
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase()
    .replace(/^(?:[-*+]|\d+\.) ?\[ ?x? ?\]/, '- [ ]'));
/** Empty when it is missing, a template that nobody filled in, or only pictures and tools' text. */
function descriptionIn({ description: written, templates = [] }) {
    const text = (0,tool_sections/* authorsWords */.s)(written ?? '');
    return isFilledIn(text, templates) ? text : '';
}
/** The issue is linked as a policy may demand, and the description says what it could not. */
const describedIssues = {
    meets: 'linked-issue',
    read(given) {
        const own = closesWordlessIssues(given) ? description.read(given) : [];
        const described = own.filter(({ kind }) => kind === 'description');
        return described.length > 0 ? [...closingIssues.read(given), ...described] : [];
    },
};
const description = {
    meets: 'description',
    read(given) {
        const own = { label: 'the description', url: null, title: given.title?.trim() ?? '' };
        const text = descriptionIn(given);
        return text === ''
            ? []
            : [{ kind: 'description', ...own, text }, ...referredIssues.read(given)];
    },
};
const title = {
    meets: 'any',
    read(given) {
        const text = given.title?.trim() ?? '';
        if ((0,placeholders/* isPlaceholder */.wK)(text) || (0,placeholders/* isBranchName */.Q8)(text, given.branch ?? ''))
            return [];
        const own = { label: 'the title', url: null, title: text, text };
        return [{ kind: 'title', ...own }, ...referredIssues.read(given)];
    },
};

// EXTERNAL MODULE: ./src/core/change/tree.ts
var tree = __webpack_require__(51322);
;// CONCATENATED MODULE: ./src/intake/requirements/sources/local.ts





const HOUSEKEEPING = /^(?:Merge (?:(?:remote-tracking )?branch(?:es)? '|tag '|commit '|pull request #|[\da-f]{7,} into )|(?:fixup|squash|amend)! )/;
/** Known trailers only: a last line such as "Note: keep the old flag" is a requirement. */
const TRAILER = /^(?:(?:[a-z-]+-by|change-id|cc|refs?|link): |\(cherry picked from commit [\da-f]+\)$)/i;
/** What a commit message says about the change's purpose. Empty when it says nothing. */
function statementOf(message) {
    const [subject = '', ...rest] = (0,tree/* splitLines */.u)(message.trim());
    if (HOUSEKEEPING.test(subject))
        return '';
    const body = rest.filter((line) => !TRAILER.test(line));
    return [(0,placeholders/* isPlaceholder */.wK)(subject) ? '' : subject, ...(body.every(placeholders/* isPlaceholder */.wK) ? [] : body)]
        .join('\n')
        .trim();
}
const commitMessages = {
    meets: 'any',
    read({ commits = [] }) {
        const text = [...new Set(commits.map(statementOf))].filter(Boolean).join('\n\n');
        return text === ''
            ? []
            : [{ kind: 'commits', label: 'the commit messages', url: null, title: '', text }];
    },
};
const file = {
    meets: 'linked-issue',
    read(given) {
        if (!given.file)
            return [];
        const { name, content } = given.file;
        const text = (0,intake_markdown/* withoutComments */.fx)(content);
        if (text === '')
            throw new setup_error/* SetupError */.w(`${name} has no text. Write in it what the change should do.`);
        // A merge closes the linked issues whatever the file says, so they are owed too.
        return [
            { kind: 'file', label: name, url: null, title: '', text },
            ...closingIssues.read(given),
        ];
    },
};

;// CONCATENATED MODULE: ./src/intake/requirements/compose.ts






/** The first that has something to say gives the requirements. */
const SOURCES = [
    file,
    describedIssues,
    closingIssues,
    description,
    title,
    referredIssues,
    commitMessages,
];
const STRICTEST_FIRST = ['linked-issue', 'description', 'any', 'optional'];
const MAX_CHARACTERS = 200_000;
const NOTHING_STATED = 'The pull request closes no readable issue, and neither its description nor its title says what the change should do. Say so in the description, or link an issue there with "Closes #" and its number.';
const LACKING = {
    any: NOTHING_STATED,
    optional: NOTHING_STATED,
    description: 'This repository asks for a description or a linked issue, and a title, a bare link or an unfilled template is not enough. Say in the description what the change should do, or link an issue there with "Closes #" and its number.',
    'linked-issue': 'This repository asks for a linked issue, and the pull request closes no readable one. Add "Closes #" and the issue\'s number to the description. For part of a larger issue, open a sub-issue and close that.',
};
const WORDLESS_ISSUE = 'The linked issue does not say in words what the change should do, and reviewers see no pictures. Say so in the description.';
const NO_COMMIT_SAYS = 'No commit message says what the change should do. Say it with --requirements-text "…" or --requirements FILE, or in a tool\'s requirements.';
function composeRequirements(given) {
    const { least = 'any', unreadable = [], stacked = false } = given;
    const sources = SOURCES.filter(({ meets }) => STRICTEST_FIRST.indexOf(meets) <= STRICTEST_FIRST.indexOf(least))
        .map(({ read }) => read(given))
        .find((texts) => texts.length > 0) ?? [];
    const isQuoted = sources.some(({ kind }) => kind === 'description' || kind === 'title');
    const unstated = closesWordlessIssues(given) ? WORDLESS_ISSUE : LACKING[least];
    const lacking = given.commits ? NO_COMMIT_SAYS : unstated;
    return withinLimit({
        sources,
        partial: stacked || sources.some(({ kind }) => kind === 'referred-issue'),
        authorsNote: isQuoted ? '' : `${given.title?.trim() ?? ''}\n\n${descriptionIn(given)}`.trim(),
        unreadable,
        lacking: sources.length === 0 ? lacking : null,
    });
}
const requirementsFromFile = (name, content) => composeRequirements({ file: { name, content } });
const requirementsFromCommits = (commits) => composeRequirements({ commits });
/** They are never cut: the one that was dropped would pass unchecked. */
function withinLimit(requirements) {
    const size = requirements.sources.reduce((sum, { text }) => sum + text.length, 0);
    if (size <= MAX_CHARACTERS)
        return requirements;
    const longestFirst = requirements.sources.toSorted((a, b) => b.text.length - a.text.length);
    const labels = longestFirst.map(({ label }) => label);
    throw new setup_error/* SetupError */.w(`The requirements in ${(0,wording/* listOf */.c3)(labels, 5)} come to ${(0,wording/* count */.U9)(size, 'character')}, and the limit is ${(0,wording/* count */.U9)(MAX_CHARACTERS, 'character')}. Shorten them, or split the change.`);
}


/***/ }),

/***/ 78131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q8: () => (/* binding */ isBranchName),
/* harmony export */   TB: () => (/* binding */ HEADING),
/* harmony export */   bR: () => (/* binding */ statesSomething),
/* harmony export */   wK: () => (/* binding */ isPlaceholder),
/* harmony export */   y5: () => (/* binding */ isSmallTalk)
/* harmony export */ });
/* harmony import */ var _core_asked_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80347);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21995);
/* harmony import */ var _ticket_keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52418);



/** Words that say nothing, however many of them are put together. */
const FILLER = new Set(`a add added an and asdf bug bugfix bugs change changed changes chore cleanup code commit
  description do draft edit edits feat feature file files first fix fixed fixes foo hotfix in init
  initial issue issues merge minor misc more my n na new no none not patch pr progress provided pull
  quick request response see small some stuff tbd temp test testing the things title tmp todo tweak
  tweaks untitled update updated updates various wip work x xxx`.split(/\s+/));
/** What GitHub's editor writes when the author writes nothing. */
const AUTOMATIC = /^(?:add files via upload|(?:update|create|delete) (?:\S*\.[a-z]\w*|\w*file|readme|license))$/i;
const TICKET = /^\W*[A-Z]{2,10}-\d+\W*$/;
/** Whether a title or a line says nothing that a change could be judged against. */
function isPlaceholder(text) {
    const said = text.replace(_ticket_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .TICKET_LINK */ .ON, '').trim();
    if (AUTOMATIC.test(said) || TICKET.test(said))
        return true;
    const words = (0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutReferences */ .X)(said)
        .toLowerCase()
        .match(/[\p{L}\p{M}]+/gu);
    return words === null || words.every((word) => FILLER.has(word));
}
/** GitHub offers "Feature/add retry" as the title for the branch feature/add-retry. */
function isBranchName(title, branch) {
    const spaced = (text) => text.replace(/[-_\s]+/g, ' ').trim();
    return spaced(title).toLowerCase() === spaced(branch).toLowerCase();
}
const HEADING = /^#{1,6}(?: |$)/;
/** How a report points to its picture, or says no more than that something is wrong. */
const POINTING = /\b(?:above|attached|below|broken|does ?n[o'’]?t|error|help|here|image|is|it|look|picture|please|problem|recording|report|screen ?shots?|this|urgent|video|working|works|wrong)\b/gi;
const COURTESY = /^(?:thanks?(?: you)?|thx|bump|ping|lgtm|on it|me too|same here)?$/i;
/** Whether an issue's title or body has words that a change could be judged against. */
const statesSomething = (markdown) => (0,_core_asked_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutPictures */ .EN)(markdown)
    .split('\n')
    .some((line) => !HEADING.test(line) && !isPlaceholder(line.replace(POINTING, '')));
/** A short comment can be a ruling, as "No." is, so only courtesies are left out. */
const isSmallTalk = (comment) => COURTESY.test(((0,_core_asked_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutPictures */ .EN)(comment)
    .replace(/@[\w-]+|\+1\b/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? []).join(' '));


/***/ }),

/***/ 21995:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ issueReferences),
/* harmony export */   X: () => (/* binding */ withoutReferences)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90455);

// Every repetition that could backtrack is bounded, which keeps the search linear.
const CLOSES = 'close[sd]?|fix(?:e[sd])?|resolve[sd]?';
const REFERS = 'part of|refs?|references?|relate[sd](?: to)?|towards?|see(?: also)?|addresses|implements|contributes to';
const HEDGE = String.raw `(?:partially|partly|not|never|\w{1,6}n['’]t)(?: fully| yet)? `;
const LEAD = String.raw `(?<![\w/-])(?:(?<hedge>${HEDGE})?(?<closes>${CLOSES})|${REFERS})(?: issues?)?(?<gap>[\s:-]{1,12})`;
const NAME = String.raw `[\w.-]{1,100}`;
const ISSUE = String.raw `(?:https?://(?:www\.)?(?<host>[\w.:-]{1,255})/(?<linked>${NAME}/${NAME})/issues/|(?<named>${NAME}/${NAME})?#|GH-)(?<digits>[1-9]\d{0,8})(?!\w)(?:[/?#][\w/?#=&-]{0,200})?`;
const SEPARATOR = String.raw `(?:[ ,&]|and |\n {0,8}- ){1,6}`;
/** The issues that a description closes or points to, once each, in order of first mention. */
function issueReferences(body, home) {
    const prose = unformatted((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .proseOf */ .jv)(body ?? ''));
    const found = new Map();
    for (const lead of prose.matchAll(new RegExp(LEAD, 'gi'))) {
        const { hedge, closes, gap = '' } = lead.groups ?? {};
        const adjoins = gap.includes(':') || !gap.includes('\n');
        const closing = closes !== undefined && hedge === undefined && adjoins;
        for (const reference of listAt(prose, lead.index + lead[0].length, closing, home)) {
            const key = `${reference.owner}/${reference.repo}#${reference.number}`.toLowerCase();
            if (!found.get(key)?.closing)
                found.set(key, reference);
        }
    }
    return [...found.values()];
}
/** What a line says besides pointing to issues. */
const withoutReferences = (line) => unformatted(line).replace(new RegExp(String.raw `(?:${LEAD}|\band )?(?:${ISSUE}|#(?!\w))`, 'gi'), '');
const unformatted = (text) => text
    .replace(/\[[^[\]\n]{0,200}\]\((https?:[^\s()[\]]{1,500})\)/g, '$1')
    .replace(/^( {0,8})\* /gm, '$1- ')
    .replace(/[*<>]/g, '');
function* listAt(prose, start, closing, home) {
    const items = new RegExp(`(?:${SEPARATOR})?${ISSUE}`, 'giy');
    items.lastIndex = start;
    for (const { 0: item, index, groups = {} } of prose.matchAll(items)) {
        const { host = home.host, linked, named, digits = '' } = groups;
        const elsewhere = linked ?? named;
        const end = index + item.length;
        const runsOn = /^ (?!and\b)\p{L}/u.test(prose.slice(end, end + 6));
        // "Fix #123456 on dark backgrounds" is about a colour.
        const isColour = runsOn && elsewhere === undefined && /#(?:\d{6}|\d{8})$/.test(item);
        if (isColour || host.toLowerCase() !== home.host.toLowerCase())
            continue;
        const [owner = home.owner, repo = home.repo] = elsewhere?.split('/') ?? [];
        if (/^\.+$/.test(owner) || /^\.+$/.test(repo))
            continue;
        // "Fixes #1, #2 can wait" makes no promise about the second.
        yield { owner, repo, number: Number(digits), closing: closing && (index === start || !runsOn) };
    }
}


/***/ }),

/***/ 52418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LA: () => (/* binding */ ticketReferences),
/* harmony export */   ON: () => (/* binding */ TICKET_LINK),
/* harmony export */   v8: () => (/* binding */ projectOf)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90455);
/* harmony import */ var _tool_sections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48764);
// Which tickets a change names, and whether it owes each in full.


/** Weakest first: of all that is said of one ticket, the strongest holds. */
const CLAIMS = ['mentions', 'names', 'part', 'closes'];
const CLOSES = '(?:clos|resolv|complet)(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|implement(?:s|ed|ing)?';
const HEDGE = String.raw `(?:partially|partly|not|never|\w{1,6}n['’]t)(?: fully| yet)?`;
const NOUN = '(?:(?:jira|linear) )?(?:ticket|issue|story|task|link)(?:s|\\(s\\)| id| number)?|jira(?: id)?|linear';
const ASIDE = 'refs?|references?|relate[sd](?: to)?|see(?: also)?|follow-?ups?|blocks|blocked by|depends on|out of scope';
const before = (words) => new RegExp(String.raw `\b(?:${words})(?: (?:${NOUN}))?[\s:#([-]*$`, 'i');
/** What the words just before a key make of it. The first that fits holds. */
const LEADS = [
    [before(String.raw `part (?:\d+ )?of|towards?|contributes to|${HEDGE} (?:${CLOSES})`), 'part'],
    [before(CLOSES), 'closes'],
    [before(ASIDE), 'mentions'],
    [
        new RegExp(String.raw `(?:^|\n)[ \t#-]*(?:\[[ x]\] |\d+[.)] )?[([]*(?:(?:link to (?:the )?)?(?:${NOUN})[ :#([-]*)?$`, 'i'),
        'names',
    ],
];
const LONGEST_LEAD = 80;
const IN_ONE_LIST = /^(?:[ ,;/+&#()[\]]|and |\n {0,8}- ){1,8}$/;
const OPENS_ITEM = /(?:^|\n) {0,8}- $/;
const TO_NEXT_ITEM = /^.*\n {0,8}- $/;
/** A link to a ticket's page in Jira or Linear. The group is the key. */
const TICKET_LINK = /https?:\/\/[^\s()<>[\]]{1,200}?(?:\/browse\/|\/issues?\/|[?&]selectedIssue=)([a-z]\w{0,49}-\d{1,9})\b[^\s()<>[\],]{0,300}/gi;
/** The address of a `[PAY-412]` in the text. It claims nothing, though it starts a line. */
const DEFINITION = /^ {0,3}\[\w{1,50}-\d{1,9}\]: https?:\S+[ \t]*$/gm;
/** A revert's title and branch quote those of the change that it takes back. */
const REVERT = /^revert(?: "|-\d+-)/i;
const projectOf = (key) => key.slice(0, key.lastIndexOf('-'));
/** `eng-1.2.3` is a version, and `MY_PAY-1` is in another project. */
function keysIn(text, projects) {
    const key = String.raw `(?<![a-z\d])(?:${projects.join('|')})-[1-9]\d{0,8}(?![a-z\d]|\.\d)`;
    return [...text.matchAll(new RegExp(key, 'gi'))].filter(({ index }) => !/[A-Z]_$/.test(text.slice(Math.max(0, index - 2), index)));
}
/** The author's own sentences, without the template's examples, and with each link as its key. */
function ownProse({ description, templates = [] }) {
    const stock = new Set(templates.flatMap((text) => text.split('\n').map((line) => line.trim())));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .proseOf */ .jv)((0,_tool_sections_js__WEBPACK_IMPORTED_MODULE_0__/* .authorsWords */ .s)(description ?? '').replace(/`(\w{1,50}-\d{1,9})`/g, '$1'))
        .split('\n')
        .map((line) => (stock.has(line.trim()) ? line.replace(/-\d/g, '') : line))
        .join('\n')
        .replace(DEFINITION, '')
        .replace(/(?:\\-|[\u2010\u2011])(?=\d)/g, '-')
        .replace(/<a href="(https?:[^\s"<>]{1,500})"[^<>\n]{0,200}>[^<>\n]{0,200}<\/a>/g, '[]($1)')
        .replace(/\[[^[\]\n]{0,200}\]\((https?:[^\s()[\]]{1,500})(?: "[^"\n]{0,200}")?\)/g, (link, url) => (url.search(TICKET_LINK) === 0 ? url : link))
        .replace(TICKET_LINK, '$1')
        .replace(/https?:\/\/[^\s)]+/g, '`')
        .replace(/^( {0,8})[*+] /gm, '$1- ')
        .replace(/[*<>|\p{Extended_Pictographic}]|\uFE0F|\b_{1,3}|_{1,3}\b/gu, '');
}
function* claimsIn(prose, projects) {
    let last;
    for (const { 0: key, index } of keysIn(prose, projects)) {
        const lead = prose.slice(Math.max(0, index - LONGEST_LEAD), index);
        const between = prose.slice(last?.end, index);
        // What introduces a list holds for each of its items.
        const claim = last && (IN_ONE_LIST.test(between) || (last.opensItem && TO_NEXT_ITEM.test(between)))
            ? last.claim
            : (LEADS.find(([words]) => words.test(lead))?.[1] ?? 'mentions');
        last = { end: index + key.length, claim, opensItem: OPENS_ITEM.test(lead) };
        if (claim !== 'mentions' || key === key.toUpperCase())
            yield [key, claim];
    }
}
/** The tickets of `projects` that the title, the branch and the description name, closing ones first. */
function ticketReferences(given, projects) {
    if (projects.length === 0)
        return [];
    const [title = '', branch = ''] = [given.title, given.branch].map((text = '') => REVERT.test(text) ? '' : text);
    const said = [
        ...keysIn(`${title}\n${branch}`, projects).map(([key]) => [key, 'names']),
        ...[...claimsIn(title, projects)].filter(([, claim]) => claim === 'part'),
        ...claimsIn(ownProse(given), projects),
    ];
    const strongest = new Map();
    for (const [written, claim] of said) {
        const key = written.toUpperCase();
        const known = strongest.get(key);
        if (!known || CLAIMS.indexOf(claim) > CLAIMS.indexOf(known))
            strongest.set(key, claim);
    }
    return [...strongest]
        .map(([key, claim]) => ({ key, closing: claim === 'names' || claim === 'closes' }))
        .sort((a, b) => Number(b.closing) - Number(a.closing));
}


/***/ }),

/***/ 48764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ authorsWords)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90455);
// What tools write into a description: summaries made from the diff, badges, and tables of a stack.

const TOOL_MARKER = /auto[- _]?generated|generated (?:by|summary|description)|\bai[- _](?:pr[- _])?(?:summary|description)|coderabbit|cursor_|bugbot|ellipsis|greptile|korbit|sourcery|qodo|pr[-_]agent|copilot|devin|macroscope|reviewable|gitbutler|graphite|(?<![a-z])stack(?![- _]?trace)(?:ed|s)?(?![a-z])/gi;
const CLOSING = /^<!--\s*(?:\/|end(?![a-z]))|(?<![a-z])(?:end|stop|bottom)\s*-->$/i;
/** A template's hint to the author is longer, and may well mention a tool. */
const LONGEST_MARKER = 120;
/** A marker that may open and close alike. A hint that a template repeats is neither. */
const TWIN = /^<!--\s*\S+\s*-->$|generated/i;
const MOST_OPEN = 20;
const STACK_ROWS = String.raw `(?:\n+[ \t]*(?:[-*+]|\d+\.) [^\n#]{0,20}(?:#|https://\S{1,200}/pull/)\d{1,9}[^\p{L}\n]*$)+`;
/** Tools that leave no marker are known by their own words, and end where those do: a summary
 * at a heading, a rule, or a line that links an issue. */
const UNMARKED = [
    /^#{1,3} Summary by (?:Sourcery|CodeRabbit|cubic|Bito)[ \t]*$(?:\n(?!#{1,2} |(?:-{3,}|\*{3,})[ \t]*$|[a-z ]{3,20}:? (?:[\w./-]{0,200}#|https:\S{1,300}\/issues\/)\d).*)*/gim,
    new RegExp(String.raw `^(?:Stack from \[ghstack\].*|Stack created with \[Sapling\].*|[*#_ ]{0,6}Stack(?:ed PRs)?[*_: ]{0,4})${STACK_ROWS}`, 'gimu'),
    /^.{0,6}Part of a stack created by \[spr\].*|^\[\/\/\]: # \(BEGIN SAPLING FOOTER\)$/gm,
];
/** The opening that `marker` ends: of those that share the most names with it, the latest. */
function openingOf(marker, open) {
    if (!CLOSING.test(marker.text))
        return TWIN.test(marker.text) ? open.findLast(({ text }) => text === marker.text) : undefined;
    const shared = ({ names }) => names.filter((name) => marker.names.includes(name)).length;
    return open
        .filter((each) => shared(each) > 0)
        .sort((a, b) => shared(a) - shared(b))
        .at(-1);
}
/** A marker that its own tool does not close hides nothing: what follows may be the author's. */
function withoutMarked(text) {
    const sections = [];
    let open = [];
    for (const comment of (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .commentsIn */ .wL)(text)) {
        const words = comment.text.length > LONGEST_MARKER ? null : comment.text.match(TOOL_MARKER);
        if (!words)
            continue;
        const names = words.map((word) => word.toLowerCase().replace(/[- _]/g, ''));
        const marker = { ...comment, names };
        const opening = openingOf(marker, open);
        if (opening) {
            while ((sections.at(-1)?.start ?? -1) > opening.start)
                sections.pop();
            sections.push({ start: opening.start, end: marker.start + marker.text.length });
            open = open.slice(0, open.indexOf(opening));
        }
        else if (!CLOSING.test(marker.text))
            open = [...open.slice(1 - MOST_OPEN), marker];
    }
    const after = sections.map(({ end }, at) => text.slice(end, sections[at + 1]?.start));
    return text.slice(0, sections[0]?.start) + after.join('');
}
/** A tool's words inside code are the author's example. */
function withoutUnmarked(text, section) {
    const code = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .codeIn */ .ry)(text);
    return text.replace(section, (found, at) => code.some(({ start, end }) => start <= at && at < end) ? found : '');
}
/** The part of a description that people wrote and can see. */
function authorsWords(description) {
    const visible = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutComments */ .fx)(withoutMarked(description.replace(/\r\n?/g, '\n')));
    const own = UNMARKED.reduce(withoutUnmarked, visible).trim();
    const whole = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutComments */ .fx)(description);
    // Tools set their section off with a rule.
    return own === whole ? own : own.replace(/(?:^|\n)(?:-{3,20}|\*{3,20}|<hr ?\/?>)$/, '').trim();
}


/***/ })

};
