import { expect, test } from '@jest/globals';
import { changesDependencies } from '../../../src/core/plan/manifests.js';
import { edited } from './files.js';

const bumped = (path, text) =>
  edited(path, `${text.replace('§', '1.0.0')}\n`, `${text.replace('§', '2.0.0')}\n`);

test.each([
  ['package.json', '"left-pad": "^§",'],
  ['package.json', '"scripts": {\n"postinstall": "setup §"'],
  ['composer.json', '"require": {\n"a/b": "§"'],
  ['package-lock.json', '"node_modules/a": {\n"version": "§",\n"resolved": "x"'],
  ['Cargo.toml', 'serde = { version = "§" }'],
  ['Cargo.toml', '[dependencies.serde]\nversion = "§"'],
  ['Cargo.lock', 'name = "a"\nversion = "§"\nsource = "registry+x"'],
  ['pyproject.toml', '"click>=§",'],
  ['requirements/dev.txt', 'click==§'],
  ['go.mod', 'example.com/a v§'],
  ['go.sum', 'example.com/a v§ h1:x'],
  ['Gemfile', 'gem "rails", "§"'],
  ['gemfiles/Gemfile-old', 'gem "rails", "§"'],
  ['compose.yaml', 'image: redis:§'],
  ['Gemfile.lock', 'specs:\nrails (§)'],
  ['pom.xml', '<dependency>\n<artifactId>a</artifactId>\n<version>§</version>'],
  ['pom.xml', '<jackson.version>§</jackson.version>'],
  ['build.gradle', "implementation 'a:b:§'"],
  ['App.csproj', '<PackageReference Include="A" Version="§" />'],
  ['Dockerfile', 'FROM node:§'],
])('sees a dependency in %s: %j', (path, text) => {
  expect(changesDependencies(bumped(path, text))).toBe(true);
});

test.each([
  ['package.json', '"version": "§",'],
  ['package.json', '"scripts": {\n"test": "jest §"'],
  ['package-lock.json', '"name": "own",\n"version": "§",\n"lockfileVersion": 3'],
  ['Cargo.toml', '[package]\nversion = "§"'],
  ['Cargo.lock', 'name = "own"\nversion = "§"\ndependencies = ['],
  ['uv.lock', 'name = "own"\nversion = "§"\nsource = { editable = "." }'],
  ['pyproject.toml', 'version = "§"'],
  ['requirements.txt', '# made with pip §'],
  ['Gemfile.lock', 'remote: .\nspecs:\nown (§)'],
  ['pom.xml', '</parent>\n<artifactId>own</artifactId>\n<version>§</version>'],
  ['build.gradle', "version = '§'"],
])('sees none in %s: %j', (path, text) => {
  expect(changesDependencies(bumped(path, text))).toBe(false);
});
