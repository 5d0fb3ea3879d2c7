// In a project, a command's toy and program are the project's unless it is told otherwise.
import fs from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { readText } from '../support/files.js';
import { PROJECT_FILE, scriptedProgram, USUAL_PROGRAMS } from '../support/project.js';

/** The lab has toys and programs of its own, and a new project is not part of an old one. */
const UNCONCERNED = ['new', 'lab', 'grade'];
const LARGEST_MANIFEST_BYTES = 1024 * 1024;

/** Paths from the current folder. Without an `entry`, the program is the Simon firmware. */
export interface ProjectPaths {
  folder: string;
  toy: string;
  entry: string | undefined;
}

function manifestIn(folder: string): string {
  try {
    return readText(path.join(folder, 'package.json'), LARGEST_MANIFEST_BYTES);
  } catch {
    // A project needs no package.json.
    return '';
  }
}

/** This folder if it has a toy file, or else the npm package around it, if that has one. */
export function findProject(): ProjectPaths | undefined {
  const has = (folder: string, name: string) => fs.existsSync(path.join(folder, name));
  let root = process.cwd();
  if (!has(root, PROJECT_FILE)) {
    while (!has(root, 'package.json') && root !== path.dirname(root)) root = path.dirname(root);
    if (!has(root, 'package.json') || !has(root, PROJECT_FILE)) return undefined;
  }
  const folder = path.relative('', root);
  const program =
    scriptedProgram(manifestIn(root)) ?? USUAL_PROGRAMS.find((name) => has(root, name));
  const entry = program && (path.isAbsolute(program) ? program : path.join(folder, program));
  return { folder, toy: path.join(folder, PROJECT_FILE), entry };
}

const takesToy = (command: Command) => command.options.some(({ long }) => long === '--toy');
const takesEntry = (command: Command) => command.registeredArguments[0]?.name() === 'ENTRY.ts';

function fillIn(command: Command): void {
  const project = command.getOptionValue('project') ? findProject() : undefined;
  if (!project) return;
  const { toy, entry } = project;
  const used: string[] = [];
  if (command.name() === 'run') {
    // A scenario can name its own toy and program, so the command gets the project as a fallback.
    command.setOptionValue('fallback', project);
    return;
  }
  if (takesToy(command) && command.getOptionValue('toy') === undefined) {
    command.setOptionValue('toy', toy);
    used.push(toy);
  }
  if (takesEntry(command) && command.processedArgs[0] === undefined) {
    command.processedArgs[0] = entry;
    used.push(entry ?? 'the Simon firmware');
  }
  if (used.length > 0) console.log(`In this project: using ${used.join(' and ')}.`);
}

/** Gives each command that takes a toy or a program the project's as its default. */
export function useProjects(program: Command): void {
  for (const command of program.commands) {
    if (UNCONCERNED.includes(command.name())) continue;
    if (!takesToy(command) && !takesEntry(command)) continue;
    command
      .option(
        '--no-project',
        `do not take the toy and the program from a folder with a ${PROJECT_FILE}`,
      )
      .hook('preAction', fillIn);
  }
}
