import { CONTEXT } from '../../gate/status/status.js';
import type { Choice } from './choice.js';
import { allowEventsCommand, gh, ghApi, requireCommand } from './gh-commands.js';
import type { Home } from './remote.js';
import { MAIN_WORKFLOW } from './templates.js';

export interface SetupStep {
  text: string;
  commands: string[];
}

const EVENTS = ['pull_request_target', 'issue_comment', 'workflow_dispatch'];

const secretSteps = (home: Home): SetupStep[] => [
  {
    text: 'Store the API key. The command asks for it.',
    commands: [gh(home, 'secret set ANTHROPIC_API_KEY')],
  },
  {
    text: "If you use Dependabot, store it again: Dependabot's runs have secrets of their own.",
    commands: [gh(home, 'secret set ANTHROPIC_API_KEY --app dependabot')],
  },
];

const appSteps = (home: Home, branch: string): SetupStep[] => [
  {
    text: 'Create a GitHub App with no webhook, read access to contents and issues, and write access to pull requests, commit statuses and checks. Install it on the repository. Below, APP_ID is its id, CLIENT_ID its client id and KEY_FILE its private key.',
    commands: [],
  },
  {
    text: `Create the environment that only ${branch} can use.`,
    commands: [
      ghApi(
        home,
        'PUT',
        'environments/quorum',
        '{"deployment_branch_policy":{"protected_branches":false,"custom_branch_policies":true}}',
      ),
      ghApi(
        home,
        'POST',
        'environments/quorum/deployment-branch-policies',
        JSON.stringify({ name: branch }),
      ),
    ],
  },
  {
    text: "Store the keys there, and nowhere else. If a run of Dependabot's gets no secrets, comment /quorum review.",
    commands: [
      gh(home, 'variable set QUORUM_APP_CLIENT_ID --env quorum --body CLIENT_ID'),
      `${gh(home, 'secret set QUORUM_APP_KEY --env quorum')} < KEY_FILE`,
      gh(home, 'secret set ANTHROPIC_API_KEY --env quorum'),
    ],
  },
];

/** What `quorum init` cannot do, in an order that never locks the branch. */
export function remainingSteps(choice: Choice, home: Home, branch: string): SetupStep[] {
  const usesApp = choice.kind === 'app';
  const allowEvents = {
    text: `${choice.needsEventPolicy === 'yes' ? 'Allow' : 'If the repository is public, allow'} the workflow's events: GitHub blocks pull_request_target there.${usesApp || choice.calls ? '' : ' If you cannot, run `quorum init --relay --force`.'}`,
    commands: [
      allowEventsCommand(home, MAIN_WORKFLOW, choice.calls ? [...EVENTS, 'schedule'] : EVENTS),
    ],
  };
  return [
    ...(usesApp ? appSteps(home, branch) : secretSteps(home)),
    ...(choice.needsEventPolicy === 'no' ? [] : [allowEvents]),
    {
      text: `Commit these files and get them onto ${branch}. After the next step, nothing merges without them.`,
      commands: [],
    },
    {
      text: `Make ${CONTEXT} required on ${branch} and on the branches under release/. This adds a ruleset, and leaves other protection as it is.`,
      commands: [requireCommand(home, usesApp)],
    },
    ...(choice.sharesWorkflow
      ? [
          {
            text: "If the repository is not public, let the organisation's others call its workflow.",
            commands: [
              ghApi(home, 'PUT', 'actions/permissions/access', '{"access_level":"organization"}'),
            ],
          },
        ]
      : []),
    { text: 'Check the result.', commands: ['GH_TOKEN=$(gh auth token) quorum doctor'] },
  ];
}
