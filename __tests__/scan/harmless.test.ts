import { createHash, generateKeyPairSync } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { inertAssetOf } from '../../src/core/exemptions/assets.js';
import { hiddenCharacters } from '../../src/scan/hidden-characters.js';
import { concealSecrets } from '../../src/scan/secrets/conceal.js';
import { aChangeOf, aFile } from '../builders.js';

const random = (length) =>
  createHash('shake256', { outputLength: 99 }).digest('base64').replace(/\W/g, '').slice(0, length);
const google = `AIza${random(35)}`;
const github = ['ghp', random(36)].join('_');
const supabase = (role) =>
  [{ alg: 'HS256' }, { iss: 'supabase', role }]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .concat(random(43))
    .join('.');
const pem = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({
  type: 'pkcs8',
  format: 'pem',
});

test.each([
  ['shot.jpg', 'png', 'image'],
  ['app.icns', 'icns', 'image'],
  ['a.woff', 'woff2', 'font'],
  ['a.mov', 'mp4', 'video'],
  ['shot.php', 'png', null],
  ['shot', 'png', null],
  ['shot.jpg', 'zip', null],
  ['app.icns', 'unknown', null],
])('%s with %s content is inert as: %s', (path, format, asset) => {
  expect(inertAssetOf(aFile(path, null, '', { binary: { format, bytes: 9 } }))).toBe(asset);
});

test.each([
  ['locales/he.json', '  "phone": "\u200e+972 3",', 0],
  ['he.json', '{ "a": "one\u200b\u200btwo", "b": "\u2068{name}\u2069" }', 0],
  ['config/locales/de.yml', '  title: Daten\u200bschutz', 0],
  ['po/de.po', 'msgstr "Daten\u200bschutz"', 0],
  ['res/values-iw/strings.xml', '<string name="a">\u200e1</string>', 0],
  ['src/i18n/de.ts', "  title: 'Daten\u200bschutz',", 0],
  ['locales/he.json', '  "pho\u200ene": "1",', 1],
  ['locales/he.json', '  "a": "\u202egnp.exe",', 1],
  ['locales/he.json', '  "a": "hi\u{e0061}",', 1],
  ['locales/he.json', '  "a": "{na\u200bme}",', 1],
  ['locales/he.json', `  "a": "${'\u200b\u200c'.repeat(4)}",`, 1],
  ['config/locales/de.yml', '  ti\u200btle: Daten', 1],
  ['res/values/strings.xml', '<string name="a\u200b">1</string>', 1],
  ['src/i18n/de.ts', "if (role === 'admin\u200b') run();", 1],
  ['src/i18n/de.ts', 'const is\u200eAdmin = 1;', 1],
  ['translations/app_he.ts', '  <translation>\u200e1</translation>', 0],
  ['lang/pt_BR/auth.php', "  'a' => 'um\u200bdois',", 0],
  ['locales/de.json', '"a": "{n, plural, one {\u200e# Tag} other {Daten\u200bschutz}}",', 0],
  ['locales/de.json', '"a": "$\u200e5",', 0],
  ['src/messages/auth.ts', "  role: 'admin\u200b',", 1],
  ['src/i18n/load.py', "DENY = ['root\u200b']", 1],
  ['languages/ts/package.json', '"postinstall": "node a\u200b.js",', 1],
  ['db.json', '  "role": "admin\u200b",', 1],
])('marks are ordinary in translated words alone: %s (%#)', (path, text, found) => {
  expect(hiddenCharacters([aFile(path, null, `${text}\n`)])).toHaveLength(found);
});

test.each([
  ['app/google-services.json', `"current_key": "${google}"`, 'low'],
  ['a.js', `init({\n  apiKey: "${google}",\n  authDomain: "a.firebaseapp.com",\n})`, 'low'],
  ['.env', `VITE_FIREBASE_API_KEY=${google}`, 'low'],
  ['a.js', `const token = "phc_${random(43)}";`, 'low'],
  ['a.js', `const apiKey = "pk_live_${random(24)}";`, 'low'],
  ['a.js', `const MIXPANEL_TOKEN = "${random(32)}";`, 'low'],
  ['a.js', `connect("${supabase('anon')}")`, 'low'],
  ['a.js', `connect("${supabase('service_role')}")`, 'high'],
  ['a.js', `const token = "phx_${random(43)}";`, 'high'],
  ['a.js', `init({ authDomain: "a" });\nask({ apiKey: "${google}" })`, 'critical'],
  ['google-services.json', `"key": "${github}"`, 'critical'],
  ['openapi/auth.ts', `body({ email: "ada@example.com", password: "${random(18)}" })`, 'low'],
  ['openapi/client.ts', `logIn({ password: "${random(18)}" })`, 'high'],
  ['openapi/client.ts', `logIn("https://example.com", { password: "${random(18)}" })`, 'high'],
  ['a.yml', `firebase:\n  authDomain: a\n  apiKey: ${google}`, 'low'],
  ['a.js', `init({ apiKey: "${google}", appId: "1:2:web:3" })`, 'low'],
  ['a.yml', `firebase:\n  authDomain: a\ngemini:\n  apiKey: ${google}`, 'critical'],
  ['a.py', `init(authDomain="a")\nask(apiKey="${google}")`, 'critical'],
  ['.env', `FIREBASE_SERVER_API_KEY=${google}`, 'critical'],
  ['.env', `PUBLISHABLE_SECRET=${random(30)}`, 'high'],
  ['testdata/key.pem', pem, 'high'],
  ['deploy/key.pem', pem, 'critical'],
  ['testdata/token', github, 'critical'],
])('a key is graded by what it opens: %s (%#)', async (path, text, severity) => {
  const { findings } = await concealSecrets({
    ...aChangeOf({}, { [path]: `${text}\n` }),
    texts: [],
  });
  expect(findings).toMatchObject([{ severity }]);
});
