import type { ScannedText, Secret } from './secret.js';

/** Formats that their providers issue for browsers and apps, and for nothing else. */
const PUBLIC_FORMAT = new RegExp(
  `^(${[
    /phc_\w+/, // PostHog
    /pk_(live|test)_[\w=]+/, // Stripe, Clerk
    /pk\.eyJ[\w.-]+/, // Mapbox
    /sb_publishable_[\w-]+/, // Supabase
    /pub[\da-f]{32}/, // Datadog
    /(appl|goog|amzn)_[A-Za-z\d]{27}/, // RevenueCat
  ]
    .map(({ source }) => source)
    .join('|')})$`,
);
/** Settings whose value is shipped to every visitor, when it has no provider's format. */
const PUBLIC_SETTING =
  /(publishable_?(api_?)?(key|token)|mixpanel_?(project_?)?token|(amplitude|bugsnag)_?api_?key|search_?only_?api_?key|(algolia_?search|docsearch)_?api_?key)\W{1,8}$/i;

// One format serves Google's clients and its servers, so only the place tells them apart.
const CLIENT_FILE =
  /(^|\/)(google-services\.json|GoogleService-Info[\w-]*\.plist|firebase_options\w*\.dart)$/;
const CLIENT_SETTING =
  /(firebase_?((web|ios|android|app|client|public|config|dev|prod|staging|test)_?){0,2}api_?key\W{1,8}|maps\.googleapis\.com\/maps\/api\/js\?\S*|android\.geo\.API_KEY"\s+android:value=")$/i;
const WEB_CONFIGURATION = /authDomain|messagingSenderId|\b1:\d+:(web|ios|android):/;
const REACH = 300;

function isAnonymousRole(token: string): boolean {
  const claims = Buffer.from(token.split('.')[1] ?? '', 'base64url').toString();
  return /"iss": ?"supabase/.test(claims) && /"role": ?"anon"/.test(claims);
}

/** What stands beside a value in its own object, call or indented block. */
function siblingsOf(before: string, after: string): string {
  const pieces = (text: string) => text.replace(/\([^()]*\)/g, '').split(/[{}()]|\n---/);
  const depth = (before.split('\n').at(-1) ?? '').search(/[^\s-]/);
  const isInBlock = (line: string) => line.trim() === '' || line.search(/\S/) >= depth;
  const inBlock = ([own = '', ...others]: string[]) => {
    const end = others.findIndex((line) => !isInBlock(line));
    return [own, ...(end < 0 ? others : others.slice(0, end))];
  };
  return [
    ...inBlock((pieces(before).at(-1) ?? '').split('\n').toReversed()),
    ...inBlock((pieces(after)[0] ?? '').split('\n')),
  ].join('\n');
}

/** Whether a key is meant to be published, going by its format or by where this file holds it. */
export function isPublicByDesign({ value, certain }: Secret, { path, text }: ScannedText): boolean {
  if (PUBLIC_FORMAT.test(value)) return true;
  if (value.startsWith('eyJ')) return isAnonymousRole(value);
  const isGoogles = value.startsWith('AIza');
  if (certain && !isGoogles) return false;
  if (isGoogles && CLIENT_FILE.test(path)) return true;
  const at = text.indexOf(value);
  if (at < 0) return false;
  const before = text.slice(Math.max(0, at - REACH), at);
  if (!isGoogles) return PUBLIC_SETTING.test(before);
  const object = siblingsOf(before, text.slice(at, at + REACH));
  return (
    CLIENT_SETTING.test(before) ||
    (/\bapiKey\W{1,8}$/.test(before) && WEB_CONFIGURATION.test(object))
  );
}
