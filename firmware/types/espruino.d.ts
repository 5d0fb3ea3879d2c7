// Espruino's own globals and modules. What is left out is a type error, rather than a surprise on
// the board. `@only` names the families of chip that have something: for others the build refuses it.
// It also refuses what a board is known to lack, which toolchain/compile/board-gaps.ts lists.

/* eslint-disable @typescript-eslint/triple-slash-reference -- globals cannot be imported */
/// <reference path="espruino/buses.d.ts" />
/// <reference path="espruino/e.d.ts" />
/// <reference path="espruino/graphics.d.ts" />
/// <reference path="espruino/modules.d.ts" />
/// <reference path="espruino/pins.d.ts" />
/// <reference path="espruino/storage.d.ts" />
/// <reference path="espruino/system.d.ts" />
/// <reference path="espruino/timers.d.ts" />
