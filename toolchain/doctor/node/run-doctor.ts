import type { Dialogue } from '../../../hardware/doctor/dialogue.js';
import type { Toy } from '../../../hardware/toy.js';
import { packagePath } from '../../../support/paths.js';
import { build } from '../../compile/build.js';
import { type LinkOptions, withSession } from '../../link/node/open-link.js';
import { type CheckUp, doctor, verdictOf } from '../doctor.js';
import { buildProbes, type Compile } from '../probe.js';

const compile: Compile = async (file, toy) => (await build({ entry: packagePath(file), toy })).code;

/** The doctor on a port of this computer. It ends by listing each fault and its fix. */
export async function runDoctor(
  toy: Toy,
  connection: LinkOptions,
  user: Dialogue,
): Promise<CheckUp> {
  const programs = await buildProbes(toy, compile);
  const checkUp = await withSession(connection, (session) => {
    user.say('Ctrl-C stops at any time.');
    return doctor(session, toy, programs, user);
  });
  const { faults } = checkUp;
  user.say(`\n${verdictOf(checkUp)}`);
  faults.forEach(({ problem, fix }, i) => user.say(`\n${i + 1}. ${problem}\n   Fix: ${fix}`));
  if (faults.length > 0) user.say('\nThen run simon doctor again.');
  return checkUp;
}
