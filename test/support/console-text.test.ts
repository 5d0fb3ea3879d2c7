import { expect, test } from 'vitest';
import { uncaughtIn } from '../../support/console-text.js';

test.each([
  ['Uncaught 5', 'Uncaught 5'],
  ['>Uncaught Error: boom', 'Uncaught Error: boom'],
  [':  Uncaught oops', 'Uncaught oops'],
  ['wait... Uncaught TypeError: no', 'Uncaught TypeError: no'],
  ['wait... Uncaught fish: 3', undefined],
  ['Uncaughtness', undefined],
  ['', undefined],
])('the uncaught error in %j is %j', (line, found) => {
  expect(uncaughtIn(line)).toBe(found);
});
