// Joins the parts, and boots the toy.

// The firmware keeps to what Espruino's own built-ins get right, so it needs no helpers.
'use native everywhere';

// Espruino searches names in the order of their files, so those that a press needs come first.
import { readClock } from './drivers/natives.js';
import { startPanel } from './drivers/panel.js';
import { watchButtons } from './drivers/buttons.js';
import { isPadHeld, onLift, onSettled, onTouch } from './play/fingers.js';

import { HAS_DISPLAY, IS_STM32 } from 'espruino-simon/toy';
import { commands } from './commands.js';
import { onMoved } from './controls.js';
import { setMoment } from './drivers/clock.js';
import { startPower } from './drivers/power.js';
import { connectSystem } from './drivers/system.js';
import { giveWayTo } from './parts/slices.js';
import { toyForNewGame } from './play/game-toy.js';
import { beginMatch, leave, match } from './play/match.js';
import { readPace } from './play/pace.js';
import { greet } from './play/signals.js';
import { loadRecords } from './records.js';
import { applySettings, gameNamed, reportState } from './session.js';

startPanel();
if (HAS_DISPLAY) giveWayTo(isPadHeld);
loadRecords();
readPace();
applySettings();
connectSystem(commands, () => {
  leave();
  reportState();
});
watchButtons({ onTouch, onLift, onSettled, onMoved });
if (IS_STM32) startPower();

const atBoot = gameNamed(match.game).atBoot;
if (atBoot) beginMatch('booted');
const bootTime = readClock();
setMoment(bootTime);
greet(0, () => atBoot && atBoot(toyForNewGame()));
