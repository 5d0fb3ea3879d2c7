import { setImmediate } from 'node:timers/promises';
import { MessageChannel } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import type { Link } from '../../../toolchain/link/link.js';
import { NoAnswer, BoardConsole } from '../../../toolchain/link/board-console.js';

const TIMEOUT_S = 0.05;

/** A board that replies at once. As from a port, only the event loop can bring the reply in. */
function linkTo(reply: (tag: string) => string): Link {
  const { port1: board, port2: host } = new MessageChannel();
  onTestFinished(() => host.close());
  return {
    name: 'the test',
    ended: new Promise(() => {}),
    write: (text) => board.postMessage(reply(/simon (\w+)/.exec(text)![1])),
    listen(listener) {
      host.on('message', listener);
      return () => host.off('message', listener);
    },
    close: async () => {},
  };
}

test('a reply that came while this process was held up is not taken for silence', async () => {
  const session = new BoardConsole(
    linkTo((tag) => `<simon ${tag} [42] simon>\r\n`),
    TIMEOUT_S,
  );
  // From here the event loop goes to its timers before it reads anything.
  await setImmediate();
  const answer = session.ask('6*7');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, TIMEOUT_S * 1000 * 4);
  expect(await answer).toBe(42);
});

test("a reply to an earlier connection's question is no answer", async () => {
  const session = new BoardConsole(
    linkTo(() => '<simon earlier0 [42] simon>\r\n'),
    TIMEOUT_S,
  );
  await expect(session.ask('6*7')).rejects.toThrow(NoAnswer);
});

test('resets a board that can run nothing, even if it says so in the middle of a line', async () => {
  let isFull = true;
  const link = linkTo((tag) =>
    isFull ? 'working... Execution Interrupted\r\n' : `<simon ${tag} [1] simon>\r\n`,
  );
  const write = (text: string) => {
    if (text.includes('reset()')) isFull = false;
    if (text.includes('simon')) link.write(text);
  };
  await new BoardConsole({ ...link, write }, 5).wake();
  expect(isFull).toBe(false);
});
