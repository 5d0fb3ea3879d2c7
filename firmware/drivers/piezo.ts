import { IS_ESP32, PIEZO, SOFT_TONE } from 'espruino-simon/toy';
import { write, writeWave } from './natives.js';

const SQUARE_WAVE_DUTY = 0.5;
const HALF_SECOND_MS = 500;

let sounding = 0;
let muted = false;
let toggler = 0;

export function isMuted(): boolean {
  return muted;
}

/** Starting a tone again would click. */
export function needsStarting(hertz: number): boolean {
  return hertz !== sounding && !muted;
}

export function startTone(hertz: number): void {
  if (SOFT_TONE && IS_ESP32) toggleAt((sounding = hertz));
  else if (SOFT_TONE) writeWave(PIEZO, SQUARE_WAVE_DUTY, { freq: (sounding = hertz), soft: true });
  else writeWave(PIEZO, SQUARE_WAVE_DUTY, { freq: (sounding = hertz) });
}

/** No `pinMode` for the piezo: once its mode is fixed, `digitalWrite` no longer ends a tone. */
export function stopTone(): void {
  if (SOFT_TONE && IS_ESP32) toggleAt((sounding = 0));
  else write(PIEZO, (sounding = 0));
}

/** On the ESP32's D25 and D26, `analogWrite` always sets the DAC, and refuses software PWM. */
function toggleAt(hertz: number): void {
  if (toggler) clearInterval(toggler);
  write(PIEZO, 0);
  toggler = hertz && setInterval(PIEZO.toggle.bind(PIEZO), HALF_SECOND_MS / hertz);
}

export function setMuted(on: boolean): void {
  stopTone();
  muted = on;
}
