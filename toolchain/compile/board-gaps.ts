// What one build of Espruino lacks, though the types offer it to that family of chip.
import type { BoardSpec } from '../../hardware/boards/spec.js';

export interface Gap {
  /** As the types declare them: globals, or members without their owner. */
  names: string[];
  /** By `process.env.BOARD`. Other builds of the same family may have no such gap. */
  boards: string[];
  /** Given if the name is there but does not work, so that `typeof` cannot tell. */
  why?: string;
}

const STM32 = ['PICO_R1_3', 'ESPRUINOWIFI'];
const C3 = ['ESP32C3_IDF4'];
const ESP32 = ['ESP32', 'ESP32_IDF4', ...C3];
const ALL = [...STM32, ...ESP32, 'ESPR_RP2040_PICO'];

export const GAPS: readonly Gap[] = [
  { names: ['asUTF8', 'fromUTF8'], boards: ALL, why: 'its Espruino is built without Unicode' },
  { names: ['setFontPBF'], boards: ALL, why: 'its Espruino is built without PBF fonts' },
  {
    names: ['Serial3', 'Serial4', 'Serial5'],
    boards: STM32,
    why: 'its chip has only the ports Serial1, Serial2 and Serial6',
  },
  { names: ['getAnalogVRef'], boards: ESP32, why: 'its Espruino cannot measure that voltage' },
  { names: ['setClock'], boards: ESP32, why: "its Espruino cannot change the chip's speed" },
  {
    names: ['send4bit', 'send8bit'],
    boards: ESP32,
    why: 'its Espruino cannot send words of 16 bits by SPI',
  },
  { names: ['getTemperature'], boards: C3, why: "its Espruino cannot read the chip's sensor" },
  { names: ['Serial3', 'SPI2', 'I2C2'], boards: C3 },
];

export const gapsOf = ({ espruinoId }: BoardSpec): Gap[] =>
  GAPS.filter(({ boards }) => boards.includes(espruinoId));
