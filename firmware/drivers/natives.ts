// Espruino looks a name up afresh at each use, and finds its own functions last of all, after every
// name in the program. That takes longer than the call. These few stand first, and are found at once.
export const write = digitalWrite;
export const writeWave = analogWrite;
export const read = digitalRead;
export const readClock = getTime;
export const setTimer = setTimeout;
export const clearTimer = clearTimeout;
