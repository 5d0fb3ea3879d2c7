import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { messageOf } from '../support/errors.js';
import { packagePath } from '../support/paths.js';
import { examples } from './options.js';
import { useProjects } from './project.js';

/** Each is a file in commands/, which loads its real work only when it is run. */
const COMMANDS = {
  'Play:': ['sim', 'play'],
  'Make a toy:': ['wiring', 'ports', 'doctor', 'flash', 'monitor', 'records'],
  'Write firmware:': ['new', 'modules', 'build', 'run', 'graph', 'emulate'],
  'Teach:': ['lab', 'grade'],
};

const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as {
  version: string;
};

const program = new Command('simon')
  .description('Build, flash, play, test and teach a Simon toy on Espruino.')
  .version(version)
  .addHelpText('after', examples('simon sim', 'simon flash --help'));

/** The others are loaded only for the help, and to suggest one. */
const named = Object.values(COMMANDS)
  .flat()
  .find((name) => name === process.argv[2]);

for (const [group, names] of Object.entries(COMMANDS)) {
  program.commandsGroup(group);
  for (const name of names.filter((each) => !named || each === named)) {
    const command = (await import(`./commands/${name}.js`)) as { register(to: Command): void };
    command.register(program);
  }
}
useProjects(program);

program
  .commandsGroup('Help:')
  .helpCommand('help [COMMAND]', "show a command's options and examples");

function fail(error: unknown): never {
  if (process.env.SIMON_DEBUG) console.error(error);
  // By its name, since `simon build` runs a copy of the class.
  else if ((error as Error | undefined)?.name === 'UserError') console.error(messageOf(error));
  else console.error(`simon failed: ${messageOf(error)} (SIMON_DEBUG=1 shows where)`);
  process.exit(1);
}

// A reader that has gone, as in `simon ... | head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(error);
});
process.on('uncaughtException', fail);
await program.parseAsync().catch(fail);
