// Where each coding agent keeps its rules, and which files it applies them to.
import { parseDocument } from 'yaml';
import type { Guideline } from '../core/guideline.js';

type Settings = (key: string) => string[];

interface Place {
  /** Its first group is the folder that the rules are for. */
  pattern: RegExp;
  /** Set for files with front matter. Empty for every file; null when it is used only on request. */
  globs?: (setting: Settings) => string[] | null;
}

const orNever = (globs: string[]) => (globs.length > 0 ? globs : null);

const PLACES: Place[] = [
  { pattern: /^(?:(.+?)\/)?\.claude\/rules\/.+\.md$/, globs: (setting) => setting('paths') },
  {
    pattern: /^(?:(.+?)\/)?\.cursor\/rules\/.+\.mdc?$/,
    globs: (setting) =>
      setting('alwaysApply')[0]?.toLowerCase() === 'true' ? [] : orNever(setting('globs')),
  },
  {
    pattern: /^\.github\/instructions\/.+\.instructions\.md$/,
    globs: (setting) =>
      setting('excludeAgent').includes('code-review') ? null : orNever(setting('applyTo')),
  },
  { pattern: /^\.github\/(?:REVIEW|AGENTS|CLAUDE|BUGBOT|copilot-instructions)\.md$/ },
  { pattern: /^(?:(.+)\/)?\.(?:claude|cursor)\/(?:REVIEW|AGENTS|CLAUDE|BUGBOT)\.md$/ },
  { pattern: /^(?:(.+)\/)?(?:(?:REVIEW|AGENTS|CLAUDE|BUGBOT)\.md|\.cursorrules)$/ },
];
const THIRD_PARTY = /(?:^|\/)(?:node_modules|vendor)\//;
const FRONT_MATTER = /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;
/** One of a list with commas, which may also stand inside `{a,b}`. */
const ITEM = /(?:\{[^{}]*\}|[^,])+/g;

const placeOf = (path: string): Place | undefined =>
  THIRD_PARTY.test(path) ? undefined : PLACES.find(({ pattern }) => pattern.test(path));

export const isGuidelinePath = (path: string): boolean => placeOf(path) !== undefined;

/** Each key is parsed alone, as Cursor writes `globs: *.ts` and descriptions that are not YAML. */
function settingIn(frontMatter: string, key: string): string[] {
  const entry = frontMatter.split(/\n(?=[^\s\]#-])/).find((each) => each.startsWith(`${key}:`));
  const written = entry?.slice(key.length + 1) ?? '';
  return (parsed(written) ?? written.split('\n').map((line) => line.replace(/^\s*- |\s#.*/g, '')))
    .flatMap((value) => value.match(ITEM) ?? [])
    .map((item) => item.trim().replace(/^["']|["']$/g, ''))
    .filter(Boolean);
}

function parsed(written: string): string[] | null {
  const document = parseDocument(`value:${written}`, { schema: 'failsafe' });
  if (document.errors.length > 0) return unbracketed(written);
  try {
    const values = [(document.toJS() as { value?: unknown }).value ?? []].flat();
    return values.every((value) => typeof value === 'string') ? values : null;
  } catch {
    // YAML takes a glob that starts with a star for an alias.
    return unbracketed(written);
  }
}

const unbracketed = (written: string): string[] | null =>
  /^\s*\[([^]*)\]\s*$/.exec(written)?.slice(1) ?? null;

/** Null when no agent would apply this file by itself. */
export function guidelineAt(path: string, content: string): Guideline | null {
  const place = placeOf(path);
  if (!place) return null;
  const folder = place.pattern.exec(path)?.[1] ?? '';
  if (!place.globs) return { path, folder, text: content };
  const [whole = '', frontMatter = ''] = FRONT_MATTER.exec(content) ?? [];
  const globs = place.globs((key) => settingIn(frontMatter, key));
  const text = content.slice(whole.length).trim();
  return globs && { path, folder, text, ...(globs.length > 0 && { globs }) };
}
