// Version 2 of the REST API, which Cloud and Data Center both serve. Its texts are wiki markup.
import { isMapping } from '../../../core/schema.js';
import {
  settingName,
  TrackerError,
  valueOf,
  type Tracker,
  type TrackerAccess,
} from '../tracker.js';
import { send, unexpected, type TrackerResponse, type Service } from './request.js';

/** Acceptance criteria are a custom field, whose id differs by site, so it is found by its name. */
const FIELDS = 'fields=*all,-comment,-attachment,-worklog&expand=names';
const CRITERIA = /acceptance[\s_-]*criteri/i;
const CODE_BLOCK = /(?<!\{)\{(?:code|noformat)(?::[^{}\n]{0,200})?\}/;

/** What goes in `Authorization`: Cloud takes an email and a token, Data Center a token alone. */
export const jiraCredential = (user: string, token: string): string =>
  user === '' ? token : Buffer.from(`${user}:${token}`).toString('base64');

/** Only what would be misread as Markdown: `#` starts a numbered item here, and no heading. */
const proseAsMarkdown = (wiki: string): string =>
  wiki
    .replace(/^[ \t]*(#+) /gm, (_, marks: string) => `${'   '.repeat(marks.length - 1)}1. `)
    .replace(/^h([1-6])\. /gm, (_, level: string) => `${'#'.repeat(Number(level))} `)
    .replace(
      /!([^!|()\s][^!|()\n]{0,200}\.(?:png|jpe?g|gif|webp))(?:\|[^!\n]{0,200})?!/gi,
      '![]($1)',
    );

const asMarkdown = (wiki: string): string =>
  wiki
    .replace(/\r\n?/g, '\n')
    .split(CODE_BLOCK)
    .map((part, at) =>
      at % 2 === 0 ? proseAsMarkdown(part) : `\n\`\`\`\n${part.replace(/^\n|\n$/g, '')}\n\`\`\`\n`,
    )
    .join('');

/** A field holds text, a checklist's items, an option, or a rich-text document. */
function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return value.map(textOf).filter(Boolean).join('\n');
  if (!isMapping(value)) return '';
  const { type, content } = value;
  if ((type === 'paragraph' || type === 'heading') && Array.isArray(content))
    return content.map(textOf).join('');
  if (type === 'hardBreak') return '\n';
  return textOf(content ?? value.items ?? value.text ?? value.name ?? value.value ?? value.attrs);
}

function bodyOf(fields: Record<string, unknown>, names: Record<string, unknown>): string {
  const criteria = Object.entries(names)
    .filter(([, name]) => typeof name === 'string' && CRITERIA.test(name))
    // Jira promises no order, and another order would look like an edit.
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([id]) => asMarkdown(textOf(fields[id])).trim())
    .filter(Boolean);
  const description = asMarkdown(textOf(fields.description)).trim();
  const heading = criteria.length > 0 ? '## Acceptance criteria' : '';
  return [description, heading, ...criteria].filter(Boolean).join('\n\n');
}

export function jira(access: TrackerAccess, signal?: AbortSignal): Tracker {
  const site = valueOf(access, 'jira-url').replace(/\/+$/, '');
  const user = valueOf(access, 'jira-user', '');
  const credential = jiraCredential(user, valueOf(access, 'jira-token'));
  const authorization = `${user === '' ? 'Bearer' : 'Basic'} ${credential}`;
  const service: Service = { title: 'Jira', access, address: 'jira-url', authorization, signal };
  const get = (path: string) => send(service, `${site}/rest/api/2/${path}`);

  const refusal = (answer: TrackerResponse): TrackerError =>
    answer.status === 401 || answer.status === 403
      ? new TrackerError(
          'setup',
          `Jira refused the token (HTTP ${answer.status}).`,
          `Check that ${settingName(access, 'jira-token')} has not expired. Jira Cloud needs the account's email in ${settingName(access, 'jira-user')}, and Data Center needs that empty. A scoped token works only at https://api.atlassian.com/ex/jira/ and the site's cloud id.`,
        )
      : unexpected(service, answer);

  let signedIn: Promise<void> | undefined;
  async function signIn(): Promise<void> {
    const answer = await get('myself');
    const { accountId, name } = answer.json;
    if (answer.status !== 200 || typeof (accountId ?? name) !== 'string') throw refusal(answer);
  }

  /** Null for what is missing or forbidden. */
  async function find(path: string): Promise<TrackerResponse | null> {
    const answer = await get(path);
    if (answer.status === 200 && typeof answer.json.key === 'string') return answer;
    const isJiras = Array.isArray(answer.json.errorMessages);
    if (!isJiras || (answer.status !== 403 && answer.status !== 404)) throw refusal(answer);
    // A bad token gets a 404 too, and must not pass for a ticket that does not exist.
    await (signedIn ??= signIn());
    return null;
  }

  return {
    sees: async (project) => (await find(`project/${project}`)) !== null,
    async read(asked) {
      const answer = await find(`issue/${asked}?${FIELDS}`);
      if (answer === null) return null;
      const { fields, names } = answer.json;
      // Without the names, the criteria would go unread and unmissed.
      if (!isMapping(fields) || !isMapping(names) || typeof fields.summary !== 'string')
        throw unexpected(service, answer);
      const key = textOf(answer.json.key);
      // A scoped token's address is a gateway, which has no pages.
      const url = site.includes('/ex/jira/') ? null : `${site}/browse/${key}`;
      return { key, url, title: fields.summary, body: bodyOf(fields, names) };
    },
  };
}
