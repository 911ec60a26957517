import { expect, test } from '@jest/globals';
import { changedSymbols } from '../../src/core/change/symbols.js';
import { aFile } from '../builders.js';

test.each([
  ['export async function loadUser(id) {', ['loadUser']],
  ['res.redirect = function (url) {', ['redirect']],
  ['export const RETRY_LIMIT = 3;', ['RETRY_LIMIT']],
  ['    def load_user(self):', ['load_user']],
  ['func (c *Client) Publish(subject string) error {', ['Publish']],
  ['pub fn parse_glob(text: &str) -> Glob {', ['parse_glob']],
  ['  public List<Owner> findOwners(String name) throws IOException {', ['findOwners']],
  ['  while (running) {', []],
  ['  const local = 1;', []],
  ['// this function handles users', []],
])('removing %j puts %j at stake', (line, symbols) => {
  expect(changedSymbols(aFile('a', `${line}\n`, ''))).toEqual(symbols);
});

test('a new file has no callers to break', () => {
  expect(changedSymbols(aFile('a.js', null, 'function loadUser() {}\n'))).toEqual([]);
});
