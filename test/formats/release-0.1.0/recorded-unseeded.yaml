# What was done, and what the toy did. `at` is the time since the board was set up, in ms.
# To make a test of a fault: correct the first step that shows it, and delete all that follow.
version: 1
name: A recorded session
toy: espruino-pico
seed: 1
bounce: 5 ms
steps:
  - { at: 4, expect: idle, within: 0 }
  - { at: 142, expect: { light: green, tone: 415 Hz }, within: 0, duration: 149 ms }
  - { at: 295, expect: { light: red, tone: 310 Hz }, within: 0, duration: 149 ms }
  - { at: 448, expect: { light: blue, tone: 209 Hz }, within: 0, duration: 149 ms }
  - { at: 601, expect: { light: yellow, tone: 252 Hz }, within: 0, duration: 149 ms }
  - { at: 750, expect: idle, within: 0 }
  - { at: 2345, hold: start }
  - { at: 2445, release: start }
  - { at: 3151, expect: { light: red, tone: 310 Hz }, within: 0, duration: 420 ms }
  - { at: 3571, expect: idle, within: 0 }
  - { at: 3865.6547999999943, hold: red }
  - { at: 3871, expect: { light: red, tone: 310 Hz }, within: 0 }
  - { at: 3925.6547999999943, release: red }
  - { at: 3932, expect: idle, within: 0, duration: 798 ms }
  - { at: 4731, expect: { light: red, tone: 310 Hz }, within: 0, duration: 420 ms }
  - { at: 5151, expect: idle, within: 0, duration: 50 ms }
  - { at: 5201, expect: { light: green, tone: 415 Hz }, within: 0, duration: 420 ms }
  - { at: 5621, expect: idle, within: 0 }
  - { at: 5916.309599999961, hold: start }
  - { at: 6016.309599999961, release: start }
  - { at: 6722, expect: { light: green, tone: 415 Hz }, within: 0, duration: 420 ms }
  - { at: 7142, expect: idle, within: 0 }
  - { at: 7436.965299999922, hold: green }
  - { at: 7442, expect: { light: green, tone: 415 Hz }, within: 0 }
  - { at: 7496.965299999922, release: green }
  - { at: 7504, expect: idle, within: 0, duration: 798 ms }
  - { at: 8303, expect: { light: green, tone: 415 Hz }, within: 0, duration: 420 ms }
  - { at: 8722, expect: idle, within: 0, duration: 50 ms }
  - { at: 8773, expect: { light: green, tone: 415 Hz }, within: 0, duration: 420 ms }
  - { at: 9192, expect: idle, within: 0 }
  - { at: 9487.620099999978, hold: green }
  - { at: 9493, expect: { light: green, tone: 415 Hz }, within: 0 }
  - { at: 9547.620099999978, release: green }
  - { at: 9554, expect: idle, within: 0 }
  - { at: 9607.620099999978, hold: green }
  - { at: 9613, expect: { light: green, tone: 415 Hz }, within: 0 }
  - { at: 9667.620099999978, release: green }
  - { at: 9674, expect: idle, within: 0 }
  - at: 10167.620099999978
