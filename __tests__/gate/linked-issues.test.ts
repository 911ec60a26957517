import { expect, it } from '@jest/globals';
import { chooseIssues } from '../../src/gate/load/linked-issues.js';

const HOME = { owner: 'acme', repo: 'shop' };
const reference = (number, rest = {}) => ({ ...HOME, number, closing: true, ...rest });
const issue = (number, rest = {}) => ({
  ...HOME,
  number,
  url: '',
  title: `Title ${number}`,
  body: '',
  isPrivate: false,
  subIssues: [],
  unreadSubIssues: 0,
  ...rest,
});

function choose(references, linked, isPublic = true) {
  const all = { closing: [], unreadClosing: 0, addressed: [], ...linked };
  const chosen = chooseIssues(references, all, { ...HOME, isPublic });
  return {
    used: chosen.issues.map(({ label, relation }) => `${label} ${relation}`),
    named: chosen.unreadable.map(({ label }) => label),
  };
}

it('uses an issue once, in its strongest relation', () => {
  const linked = { closing: [issue(1)], addressed: [issue(1), issue(2), issue(3)] };
  const references = [
    reference(1, { closing: false }),
    reference(2),
    reference(3, { closing: false }),
  ];
  expect(choose(references, linked).used).toEqual(['#1 closing', '#2 closing', '#3 referred']);
});

it('keeps the repository of an issue elsewhere, and takes no pull request for an issue', () => {
  const addressed = [issue(7, { repo: 'api' }), 'pull-request'];
  expect(choose([reference(7, { repo: 'api' }), reference(8)], { addressed })).toEqual({
    used: ['acme/api#7 closing'],
    named: [],
  });
});

it('takes the sub-issues of what is closed, not of what is referred to', () => {
  const closing = [issue(1, { subIssues: [issue(2)], unreadSubIssues: 1 })];
  const addressed = [issue(3, { subIssues: [issue(4)] })];
  expect(choose([reference(3, { closing: false })], { closing, addressed })).toEqual({
    used: ['#1 closing', '#2 sub-issue', '#3 referred'],
    named: ['1 sub-issue of #1'],
  });
});

it('names each issue that could not be read, once', () => {
  const linked = { addressed: ['unreadable'], unreadClosing: 2 };
  const references = [reference(7, { repo: 'api' }), reference(9, { closing: false })];
  expect(choose(references, linked).named).toEqual(['acme/api#7', '#9', '1 linked issue']);
});

it('keeps a private issue, and its sub-issues, out of a public review', () => {
  const hidden = issue(7, { repo: 'plans', isPrivate: true, subIssues: [issue(2)] });
  expect(choose([], { closing: [hidden] })).toEqual({ used: [], named: ['A linked issue'] });
  expect(choose([reference(7, { repo: 'plans' })], { addressed: [hidden] })).toEqual({
    used: [],
    named: ['acme/plans#7'],
  });
  expect(choose([], { closing: [issue(1, { subIssues: [hidden] })] }).used).toEqual(['#1 closing']);
  expect(choose([], { closing: [hidden] }, false).used).toContain('acme/plans#7 closing');
});
