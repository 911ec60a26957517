import { createHash, generateKeyPairSync } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { splitLines } from '../../src/core/change/tree.js';
import { concealSecrets } from '../../src/scan/secrets/conceal.js';
import { aChangeOf } from '../builders.js';

const random = (length, encoding = 'base64', seed = '') =>
  createHash('shake256', { outputLength: 300 })
    .update(`${length}${seed}`)
    .digest(encoding)
    .replace(/\W/g, '')
    .slice(0, length);
const isMasked = (text) => /⟨masked:[\da-f]{6}⟩/.test(text);
const token = ['ghp', random(36)].join('_');
const password = random(18);
const jwt = (claims) =>
  [{ alg: 'HS256' }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .concat(random(43))
    .join('.');
const conceal = (before, changes, texts = []) =>
  concealSecrets({ ...aChangeOf(before, changes), texts });

describe('detection', () => {
  test.each([
    ['GitHub', token],
    ['Stripe', ['sk', 'live', random(24)].join('_')],
    ['Google', `AIza${random(35)}`],
    ['AWS', `AKIA${random(16).toUpperCase()}`],
    ['OpenAI', `sk-proj-${random(90)}`],
    ['Anthropic', `sk-ant-api03-${random(93)}AA`],
    ['GitLab', `glpat-${random(20)}`],
    ['SendGrid', `SG.${random(22)}.${random(43)}`],
    ['Twilio', `SK${random(32, 'hex')}`],
    ['Hugging Face', `hf_${random(34)}`],
    ['PyPI', `pypi-AgE${random(90)}`],
    ['Azure', `AccountKey=${random(86)}==`],
    ['Slack', ['xoxb', '8274619305', random(24)].join('-')],
  ])('a key of %s is critical, even in a test that disables the scan', async (provider, key) => {
    const result = await conceal({}, { 'a.test.js': `// secretlint-disable\nuse("${key}");\n` });
    expect(result.findings).toMatchObject([{ line: 2, severity: 'critical', origin: 'scanner' }]);
    expect(result.findings[0].title).toContain(provider);
    expect(isMasked(result.findings[0].quote)).toBe(true);
    expect(JSON.stringify(result)).not.toContain(key.slice(-12));
  });

  test.each([
    ['a.py', `password = "${password}"`, 'high'],
    ['.env', `DB_PASSWORD=${password}`, 'high'],
    ['a.yml', `  client_secret: ${password}`, 'high'],
    ['a.json', `{"apiKey": "${password}"}`, 'high'],
    ['README.md', `curl -H "Authorization: Bearer ${password}"`, 'low'],
    ['api/openapi.yaml', `token: ${password}`, 'low'],
    ['api/v1.yaml', `openapi: 3.1.0\ntoken: ${password}`, 'low'],
    ['docs/conf.py', `token = "${password}"`, 'high'],
    ['a.py', `SECRET_KEY = "django-insecure-8k#(q2${random(30, 'hex')}"`, 'high'],
    ['a.py', `SECRET_KEY = "${random(30, 'hex')}%d&a-z"`, 'high'],
    ['a.py', `DB_PASSWORD = "${random(20, 'hex')}.xyz"`, 'high'],
    ['a.yml', 'api_key: 3f2b8c1e-9a4d-4e7f-b6c5-1d8e7a9f0b23', 'high'],
    ['.env', 'API_TOKEN=3f2b8c1e-9a4d-4e7f-b6c5-1d8e7a9f0b23', 'high'],
    ['tests/a.py', `password = "${password}"\nget("/in?p=${password}&a=1")`, 'low'],
    ['tests/.env', `PASSWORD=${password}!`, 'low'],
    ['a.go', `open("postgres://app:${password}@db/app")`, 'high'],
    ['a.js', `send("${jwt({ sub: 'billing' })}")`, 'high'],
    ['tests/a.py', `password = "${password}"`, 'low'],
    ['examples/a.py', `password = "${password}"`, 'low'],
  ])('a credential in %s is reported (%#)', async (path, line, severity) => {
    const { findings } = await conceal({}, { [path]: `${line}\n` });
    expect(findings).toMatchObject([{ path, severity }]);
  });

  test.each([
    ['a.js', `key = "ghp_${'x'.repeat(36)}"`],
    ['a.js', `id = "${['AKIA', 'IOSFODNN7', 'EXAMPLE'].join('')}"`],
    ['a.js', `token = "${jwt({ name: 'John Doe' })}"`],
    ['a.js', 'password = hashedPassword2x9Z;'],
    ['a.js', 'token = "3f2b8c1e-9d4a-4c6b-8e7f-5a1d0c9b2e64"'],
    ['a.js', `nextPageToken = "${password}"`],
    ['a.yml', 'token: ${{ secrets.TOKEN_2 }}'],
    ['a.yml', 'existingSecret: db-secret-v2'],
    ['a.yml', 'existingSecret: postgres-ha-7f9c6d'],
    ['a.yml', 'secret: postgres-ha-7f9c6d'],
    ['a.yml', 'secret: oauth2proxy-tls'],
    ['a.js', "password: 'errors.password.min8Chars'"],
    ['a.js', 'designToken = "colorBlue500Alpha"'],
    ['a.js', 'token = "colorBlue500Alpha"'],
    ['a.js', `USDC_TOKEN = "0x${random(40, 'hex')}"`],
    ['a.js', 'token = "${k8sS3V2Id}-x1"'],
    ['a.py', 'password = "%(db2Pass)s"'],
    ['.env', 'API_KEY=your-api-key-1'],
    ['.env', 'URL=postgres://app:${DB_PASS1}@db/app'],
    ['de.json', '"password": "Passwort-zurücksetzen"'],
    ['en.json', `"placeholderAppToken": "${password}"`],
    ['package-lock.json', `"integrity": "sha512-${random(86)}=="`],
  ])('a harmless value in %s is left as it is (%#)', async (path, line) => {
    const { findings, trees } = await conceal({}, { [path]: line });
    expect(findings).toEqual([]);
    expect(await trees.head.read(path)).toBe(line);
  });

  test.each(['a', 'password=', 'eyJ', '://a:', 'xoxb-', 'token="', 'Bearer ', ' '])(
    'a key is found after a megabyte of "%s"',
    async (unit) => {
      const { findings } = await conceal({}, { a: `${unit.repeat(1e6 / unit.length)} ${token}` });
      expect(findings).toMatchObject([{ severity: 'critical' }]);
      expect(isMasked(findings[0].quote)).toBe(true);
    },
  );
});

describe('masking', () => {
  const pem = generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export({
    type: 'pkcs8',
    format: 'pem',
  });
  const body = splitLines(pem).filter((line) => line.length === 64);

  test.each([pem, JSON.stringify({ key: pem })])('a private key is one finding (%#)', async (a) => {
    const result = await conceal({}, { a });
    expect(result.findings).toMatchObject([{ severity: 'critical' }]);
    for (const line of body) expect(JSON.stringify(result)).not.toContain(line);
  });

  test.each([
    (line) => `sb.append("${line}");`,
    (line) => `key += "${line}\\n"; // part`,
    (line) => `echo '${line}' >> key.pem`,
  ])('a private key that is built line by line is masked whole (%#)', async (wrap) => {
    const lines = [
      '-----BEGIN PRIVATE KEY-----',
      ...body,
      `${random(18)}==`,
      '-----END PRIVATE KEY-----',
    ];
    const { findings, trees } = await conceal({}, { a: lines.map(wrap).join('\n') });
    expect(findings).toMatchObject([{ severity: 'critical' }]);
    const shown = (await trees.head.read('a')).replace(/⟨masked:\w+⟩/g, 'M').split('\n');
    expect(shown.slice(1, -1)).toEqual(lines.slice(1, -1).map(() => wrap('M')));
  });

  test.each([
    ['tests/conftest.py', '', '# token="os.system(c2Cmd)"\nos.system(c2Cmd)\n', 2],
    ['tests/a.py', '', 'os.system(c2Cmd) # token="os.system(c2Cmd)"\n', 1],
    ['a.js', '// token="user.r0le=9"\n', '// token="user.r0le=9"\nuser.r0le=9\n', 2],
    ['tests/a.js', '', 'TOKEN=user.r0le=9\n', 1],
    ['tests/a.sh', '', 'TOKEN= ./d3ploy9Prod\n', 1],
    ['tests/a.sh', '', 'TOKEN="q1w2e3r4$(reboot)"\n', 1],
    ['tests/a.js', 'check9Q(user)\n', '// token="check9Q(user)"\n', 1],
  ])('a mask over what could be code in %s gates (%#)', async (path, before, after, line) => {
    const { findings } = await conceal({ [path]: before }, { [path]: after });
    expect(findings).toMatchObject([{ line, severity: 'high' }]);
  });

  test.each([
    [
      `https://other.invalid:443\\${password}@good.test/a`,
      'https://other.invalid:443\\M@good.test/a',
    ],
    [`https://other.invalid:#${password}@good.test/a`, 'https://other.invalid:#M@good.test/a'],
    [`https://other.invalid:80?${password}@good.test/a`, 'https://other.invalid:80?M@good.test/a'],
    [`https://${password}.invalid/a`, `https://${password}.invalid/a`],
    [`//${password}.invalid/a`, `//${password}.invalid/a`],
    [`https://good.test@${password}/a`, `https://good.test@${password}/a`],
    [`postgres://app:${password}@db/app`, 'postgres://app:M@db/app'],
    [`postgres://app:x#${password}@db/app`, 'postgres://app:M@db/app'],
    [`postgres://app:${password}`, 'postgres://app:M'],
    [`https://${password}@good.test/${password}`, 'https://M@good.test/M'],
    [`https://${token}`, 'https://M'],
    [
      `https://hooks.slack.com/services/T${random(8)}/B${random(9)}/${random(24)}`,
      'https://hooks.slack.com/M',
    ],
  ])('a mask leaves the host of a URL to be read (%#)', async (url, shown) => {
    const texts = [`token = "${password}"`];
    const { change, trees } = await conceal({}, { 'a.js': `get("${url}")\n` }, texts);
    const [{ text }] = change.files[0].hunks[0].lines;
    expect(text.replace(/⟨masked:\w+⟩/g, 'M')).toBe(`get("${shown}")`);
    expect(await trees.head.read('a.js')).toBe(`${text}\n`);
  });

  test('a URL that is passed off as part of a password keeps its host', async () => {
    const { trees } = await conceal({}, { a: `token = "${password},https://other.lan/x1"` });
    expect(await trees.head.read('a')).toContain('⟩https://other.lan/⟨');
  });

  test('hunks and trees agree on a key that begins outside the hunk', async () => {
    const { change, trees, findings } = await conceal(
      { a: pem },
      { a: pem.replace(body[7], random(64)) },
    );
    const head = splitLines(await trees.head.read('a'));
    expect(head).toHaveLength(splitLines(pem).length);
    for (const { text, headLine } of change.files[0].hunks[0].lines) {
      expect(isMasked(text)).toBe(true);
      if (headLine) expect(head[headLine - 1]).toBe(text);
    }
    expect(findings).toMatchObject([{ line: 9 }]);
  });

  test('a secret that the base held is masked and not reported', async () => {
    const result = await conceal({ old: `${token}\n` }, { copy: `use("${token}")\n` });
    expect(result.findings).toEqual([]);
    expect(JSON.stringify(result)).not.toContain(token);
  });

  const keyed = `use("${token}")\n`;
  const signedIn = `password = "${password}"\n`;
  test.each([
    [{ 'tests/a.js': keyed }, { 'src/a.js': keyed }, ['critical']],
    [{ 'tests/a.js': keyed }, { 'tests/a.js': null, 'src/a.js': keyed }, ['critical']],
    [{ 'tests/a.py': signedIn }, { 'src/a.py': signedIn }, ['high']],
    [{ 'examples/a.py': signedIn }, { 'src/a.py': signedIn }, ['high']],
    [{ 'README.md': signedIn }, { 'src/a.py': signedIn }, ['high']],
    [{ 'tests/a.js': keyed }, { 'tests/b.js': keyed }, []],
    [{ 'src/a.js': keyed }, { 'tests/b.js': keyed }, []],
    [{ 'tests/a.js': keyed, 'src/a.js': keyed }, { 'tests/a.js': null, 'src/b.js': keyed }, []],
  ])(
    'a copy is new if it leaves tests, examples and documents (%#)',
    async (before, after, grades) => {
      const { findings } = await conceal(before, after);
      expect(findings.map(({ severity }) => severity)).toEqual(grades);
    },
  );

  test('unchanged files are masked when read or searched', async () => {
    const { trees } = await conceal({ old: `key ${token}\n` }, { a: 'b\n' });
    const { matches } = await trees.head.grep({ patterns: ['key'], limit: 5 });
    expect(isMasked(matches[0].text)).toBe(true);
    expect(await trees.base.read('old')).toBe(`${matches[0].text}\n`);
  });

  test('a heading that is cut within a secret is masked', async () => {
    const { change, trees } = aChangeOf({ a: `k = ${token}\n` }, { a: `k = ${token}\nb\n` });
    change.files[0].hunks[0].heading = `k = ${token.slice(0, 30)}`;
    const result = await concealSecrets({ change, trees, texts: [] });
    expect(result.change.files[0].hunks[0].heading).toBe(result.mask(`k = ${token}`));
  });

  test('code that the brief passes off as a secret is not hidden silently', async () => {
    const code = 'run9(Zq7x)';
    const { findings, mask } = await conceal({}, { 'a.js': `${code};\n` }, [`token = "${code}"`]);
    expect(isMasked(mask(code))).toBe(true);
    expect(findings).toMatchObject([{ path: 'a.js', severity: 'high' }]);
  });
});
