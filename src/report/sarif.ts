import type { Location, Log, Result } from 'sarif';
import { digestOf } from '../core/digest.js';
import type { Finding, Severity } from '../core/findings/finding.js';
import { isSecurity } from '../core/findings/verification.js';
import type { ReviewResult } from '../core/verdict/result.js';
import { encodePath } from './markdown/places.js';
import { otherPlaceLines } from './phrases.js';
import { visible } from './plain.js';

const SCHEMA = 'https://json.schemastore.org/sarif-2.1.0.json';

const LEVELS: Record<Severity, Result.level> = {
  critical: 'error',
  high: 'error',
  medium: 'warning',
  low: 'note',
};

/** In a SARIF message, braces mark a placeholder and square brackets a link. */
const message = (text: string): { text: string } => ({
  text: visible(text)
    .replace(/[{}]/g, '$&$&')
    .replace(/[[\]\\]/g, '\\$&'),
});

/** Never the category, which a model words afresh each time. */
function ruleOf(finding: Finding): { id: string; description: string } {
  const [scanner = 'scanner'] = finding.sources;
  if (finding.origin === 'scanner')
    return { id: `scanner/${scanner}`, description: `Found by the ${scanner} scanner` };
  if (finding.origin === 'requirement')
    return { id: 'requirement', description: 'A requirement is not met' };
  return isSecurity(finding)
    ? { id: 'security', description: 'A security defect found in review' }
    : { id: 'defect', description: 'A defect found in review' };
}

/** What is at fault, without its line number or anyone's words about it. */
function identityOf(finding: Finding): string {
  const path = finding.origin === 'requirement' ? '' : finding.path;
  const [excerpt = ''] = finding.quote.split('\n');
  const quote = finding.origin === 'scanner' ? excerpt : finding.quote;
  return digestOf(ruleOf(finding).id, path, finding.side, quote.replace(/\s+/g, ''));
}

/** Findings that quote the same code are told apart by their order in the file. */
function fingerprintsOf(findings: readonly Finding[]): Map<Finding, string> {
  const seen = new Map<string, number>();
  const inOrder = findings.toSorted(
    (a, b) => a.line - b.line || a.id.localeCompare(b.id, 'en', { numeric: true }),
  );
  return new Map(
    inOrder.map((finding) => {
      const identity = identityOf(finding);
      const occurrence = (seen.get(identity) ?? 0) + 1;
      seen.set(identity, occurrence);
      return [finding, `${identity}:${occurrence}`];
    }),
  );
}

/** Code scanning refuses a result with no file, so one about the requirements takes the first changed. */
function locationsOf({ path, line, endLine, side }: Finding, { plan }: ReviewResult): Location[] {
  const file = path === '' ? plan?.files[0]?.path : path;
  if (file === undefined) return [];
  const hasLines = path !== '' && side === 'head' && line > 0;
  const region = { startLine: line, endLine: Math.max(line, endLine) };
  const artifactLocation = { uri: encodePath(file), uriBaseId: '%SRCROOT%' };
  return [{ physicalLocation: { artifactLocation, ...(hasLines && { region }) } }];
}

function resultOf(finding: Finding, fingerprint: string, review: ReviewResult): Result {
  const { id, severity, category, gating, sources, side, line } = finding;
  const paragraphs = [
    finding.title,
    finding.explanation,
    ...otherPlaceLines(finding),
    side === 'base' && line > 0 ? `This is about line ${line} as it was before the change.` : '',
    `Clears when: ${finding.clearsWhen}`,
  ];
  return {
    ruleId: ruleOf(finding).id,
    level: LEVELS[severity],
    message: message(paragraphs.filter(Boolean).join('\n\n')),
    locations: locationsOf(finding, review),
    // Code scanning matches alerts by this key alone.
    partialFingerprints: { primaryLocationLineHash: fingerprint },
    suppressions: [],
    properties: { id, severity, category, gating, sources },
  };
}

/**
 * The review's open findings as SARIF 2.1.0. Code scanning ignores suppressions, so only leaving a
 * finding out closes its alert.
 */
export function toSarif(review: ReviewResult): Log {
  const findings = review.findings.filter(({ status }) => status === 'open');
  const rules = new Map(findings.map(ruleOf).map(({ id, description }) => [id, description]));
  const faults = review.reasons.filter(({ code }) => code === 'incomplete');
  const driver = {
    name: 'Quorum',
    rules: [...rules].map(([id, description]) => ({ id, shortDescription: message(description) })),
  };
  return {
    $schema: SCHEMA,
    version: '2.1.0',
    runs: [
      {
        tool: { driver },
        invocations: [
          {
            executionSuccessful: review.complete,
            toolExecutionNotifications: faults.map((fault) => ({
              level: 'error',
              message: message(fault.message),
            })),
          },
        ],
        results: [...fingerprintsOf(findings)]
          .sort(([a], [b]) => findings.indexOf(a) - findings.indexOf(b))
          .map(([finding, fingerprint]) => resultOf(finding, fingerprint, review)),
        properties: { verdict: review.verdict },
      },
    ],
  };
}
