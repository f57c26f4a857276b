import * as l10n from '@vscode/l10n';
import { parse as parseJson, type ParseError } from 'jsonc-parser';
import { resolve } from 'pathe';
import { parse as parseToml, TomlError } from 'smol-toml';
import type { Setting, SettingsFiles } from '../agents/discoveryTypes';
import { isRecord, valueAt } from '../agents/parser/parsed';
import type { TextFile } from '../text/textFile';
import type { FileSystem } from '../files/fileSystem';
import type { Machine } from '../files/machine';
import { readText, UnreadableFile } from '../files/readText';
import { homePathOf, variablePathOf } from '../agents/folders';
import { foldersUpTo, projectTopOf } from './searchedFolders';
import { lineFinderFor, type KeyPath, type SettingPlace } from './settingPlace';
import { troubleAt, type Trouble } from './trouble';

/** What one settings file says under a key. */
export interface SettingValue {
  readonly file: string;
  readonly value: unknown;
  /** Where the value, or a part of it, is written. */
  readonly placeOf: (...within: KeyPath) => SettingPlace;
}

export function textAt(data: unknown, ...key: readonly string[]): string | undefined {
  const value = valueAt(data, ...key);
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** The texts in a value that is one text or a list of them. */
export function textsIn(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === 'string');
}

/** The parts of a value that is a map. */
export function entriesIn({ file, value: map, placeOf }: SettingValue): [string, SettingValue][] {
  return Object.entries(isRecord(map) ? map : {}).map(([name, value]) => [
    name,
    { file, value, placeOf: (...within) => placeOf(name, ...within) },
  ]);
}

/** A parser's own message quotes the text, which may hold secrets, so only the line is told. */
function decode(file: TextFile, format: Setting['format']): unknown {
  const language = format === 'toml' ? 'TOML' : 'JSON';
  const isStrict = format === 'strict-json';
  const invalid = (line?: number): UnreadableFile =>
    new UnreadableFile((path) =>
      line
        ? l10n.t('{path} is not valid {format} at line {line}.', { path, format: language, line })
        : l10n.t('{path} is not valid {format}.', { path, format: language }),
    );
  try {
    if (format === 'toml') return parseToml(file.text, { integersAsBigInt: 'asNeeded' });
    const errors: ParseError[] = [];
    const data: unknown = parseJson(file.text, errors, {
      allowTrailingComma: !isStrict,
      disallowComments: isStrict,
      allowEmptyContent: true,
    });
    return errors[0] ? invalid(file.lines.lineAt(errors[0].offset) + 1) : data;
  } catch (error) {
    return invalid(error instanceof TomlError ? error.line : undefined);
  }
}

/** Agents' settings files, each read once. It notes those that could not be read, and lasts for one inventory. */
export class AgentSettings {
  readonly fs: FileSystem;
  readonly machine: Machine;
  readonly troubles = new Map<string, Trouble>();
  readonly #decoded = new Map<string, unknown>();
  readonly #texts = new Map<string, TextFile>();
  readonly #lineFinders = new Map<string, (key: KeyPath) => number>();

  constructor(fs: FileSystem, machine: Machine) {
    this.fs = fs;
    this.machine = machine;
  }

  report(trouble: Trouble): void {
    this.troubles.set(trouble.message, trouble);
  }

  /** Undefined if the file is absent or broken. */
  read(path: string, format: Setting['format'] = 'json'): unknown {
    const data = this.#decode(path, format);
    return data instanceof UnreadableFile ? undefined : data;
  }

  /** Whether a file has a text in it, whatever else it is. */
  holds(path: string, text: string): boolean {
    const file = readText(this.fs, path);
    return !(file instanceof UnreadableFile) && file.text.includes(text);
  }

  /** A setting's value in each file that has one, the weakest first. */
  values(setting: Setting, projectFolder: string | undefined, key = setting.key): SettingValue[] {
    return this.#filesOf(setting, projectFolder)
      .map((file) => ({
        file,
        value: valueAt(this.read(file, setting.format), ...key),
        placeOf: (...within: KeyPath) => this.#placeOf(file, setting.format, [...key, ...within]),
      }))
      .filter(({ value }) => value !== undefined);
  }

  /** A setting that is a map, with the stronger files laid over the weaker. */
  entries(setting: Setting, projectFolder: string | undefined): Map<string, SettingValue> {
    return new Map(this.values(setting, projectFolder).flatMap(entriesIn));
  }

  /** A file that may say anything, because the agent may read more of it than Skillwright can. */
  brokenFileOf(setting: Setting, projectFolder: string | undefined): string | undefined {
    if (setting.format === 'strict-json') return undefined;
    return this.#filesOf(setting, projectFolder).find(
      (file) => this.#decode(file, setting.format) instanceof UnreadableFile,
    );
  }

  #placeOf(file: string, format: Setting['format'], key: KeyPath): SettingPlace {
    if (!this.#lineFinders.has(file))
      this.#lineFinders.set(file, lineFinderFor(this.#texts.get(file)!, format));
    return { file, line: this.#lineFinders.get(file)!(key) };
  }

  #filesOf({ files }: Setting, projectFolder: string | undefined): string[] {
    return files.flatMap((each) => this.#pathsOf(each, projectFolder));
  }

  #pathsOf(files: SettingsFiles, projectFolder: string | undefined): string[] {
    if ('variable' in files) return variablePathOf(files, this.machine, projectFolder);
    if ('path' in files) return [homePathOf(files, this.machine)];
    if (projectFolder === undefined) return [];
    const gitRoot = files.from === 'working-folder' ? undefined : projectTopOf(this.fs, projectFolder);
    const upward = foldersUpTo(
      projectFolder,
      gitRoot ?? (files.parentsOnlyInGit ? projectFolder : undefined),
    );
    const folders = {
      'working-folder': [projectFolder],
      'git-root': gitRoot === undefined || gitRoot === this.machine.home ? [] : [gitRoot],
      upward,
      downward: upward.toReversed(),
    }[files.from];
    return folders.flatMap((folder) => files.names.map((name) => resolve(folder, name)));
  }

  #decode(path: string, format: Setting['format']): unknown {
    if (!this.#decoded.has(path)) {
      const file = this.fs.stat(path) && readText(this.fs, path);
      const data = !file || file instanceof UnreadableFile ? file : decode(file, format);
      if (data instanceof UnreadableFile) this.report(troubleAt(path, data.explain));
      else if (file && !(file instanceof UnreadableFile)) this.#texts.set(path, file);
      this.#decoded.set(path, data);
    }
    return this.#decoded.get(path);
  }
}
