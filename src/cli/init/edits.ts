// Adds an entry to a settings file that is someone else's, and leaves the rest as it was written.
import { applyEdits, findNodeAtLocation, modify, parseTree, type ParseError } from 'jsonc-parser';
import { parse as parseToml, stringify as toToml, TomlError } from 'smol-toml';
import { isMap, isSeq, parseDocument, stringify as toYaml } from 'yaml';
import { isMapping } from '../../core/schema.js';

/** Null stands for a file that does not exist. An entry that is there already stays as it is. */
type Edit = (text: string | null) => string;

export interface SettingsEdit {
  path: string;
  edit: Edit;
  isExecutable?: true;
  /** What the person must still do. */
  next?: string;
}

/** The message goes on from the file's name. */
export class CannotEdit extends Error {}

function jsonAt(text: string, keys: string[]) {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error)
    throw new CannotEdit(
      `is not valid JSON at line ${text.slice(0, error.offset).split('\n').length}. Correct it.`,
    );
  const nodeAt = (path: string[]) => root && findNodeAtLocation(root, path);
  if (keys.some((_, depth) => (nodeAt(keys.slice(0, depth))?.type ?? 'object') !== 'object'))
    throw new CannotEdit(`has no object that could hold ${keys.join('.')}. Correct it.`);
  return nodeAt(keys);
}

function setJson(text: string, path: (string | number)[], value: object): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length, eol: '\n' };
  return applyEdits(text, modify(text, path, value, { formattingOptions }));
}

const orEmpty = (text: string | null): string => (text?.trim() ? text : '{}\n');

export const withJsonValue =
  (keys: string[], value: object): Edit =>
  (found) => {
    const text = orEmpty(found);
    return jsonAt(text, keys) ? text : setJson(text, keys, value);
  };

/** Adds to a list, unless the list has the text `mark`. */
export const withJsonItem =
  (keys: string[], item: object, mark: string): Edit =>
  (found) => {
    const text = orEmpty(found);
    const list = jsonAt(text, keys);
    if (!list) return setJson(text, keys, [item]);
    if (list.type !== 'array')
      throw new CannotEdit(`has no list at ${keys.join('.')}. Correct it.`);
    const isThere = text.slice(list.offset, list.offset + list.length).includes(mark);
    return isThere ? text : setJson(text, [...keys, -1], item);
  };

function tomlIn(text: string, fault: (line: number) => string) {
  try {
    return parseToml(text);
  } catch (error) {
    throw error instanceof TomlError ? new CannotEdit(fault(error.line)) : error;
  }
}

export const withTomlTable =
  ([parent, name]: [string, string], table: object): Edit =>
  (found) => {
    const text = found ?? '';
    const siblings = tomlIn(text, (line) => `is not valid TOML at line ${line}. Correct it.`)[
      parent
    ];
    if (isMapping(siblings) && name in siblings) return text;
    const longer = `${text.trimEnd()}\n\n${toToml({ [parent]: { [name]: table } })}`.trimStart();
    tomlIn(longer, () => `gives ${parent} on one line. Write it as [${parent}.NAME] tables.`);
    return longer;
  };

/** Adds to a list at the top of the file, unless the file has the text `mark`. */
export const withYamlItem =
  (key: string, item: object, mark: string): Edit =>
  (found) => {
    const text = found ?? '';
    const document = parseDocument(text);
    const [error] = document.errors;
    if (error)
      throw new CannotEdit(`is not valid YAML at line ${error.linePos?.[0].line}. Correct it.`);
    if (JSON.stringify(document).includes(mark)) return text;
    const contents: unknown = document.contents;
    const list = isMap(contents) ? contents.get(key) : undefined;
    // Printing the document anew would change its layout, and so every line of the owner's.
    if (isSeq(list) && !list.flow && list.range) {
      const [start, end] = list.range;
      const margin = text.slice(text.lastIndexOf('\n', start) + 1, start);
      const added = toYaml([item]).replace(/^(?=.)/gm, margin);
      return text.slice(0, end).replace(/\n?$/, '\n') + added + text.slice(end);
    }
    if (isSeq(list)) list.add(document.createNode(item));
    else if (list === undefined && (contents === null || isMap(contents)))
      document.set(key, [item]);
    else throw new CannotEdit(`has no list at ${key}. Correct it.`);
    return document.toString({ lineWidth: 0, flowCollectionPadding: false });
  };
