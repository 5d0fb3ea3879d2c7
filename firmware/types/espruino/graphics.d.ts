/** A pixel's value, or `'#rgb'` or `'#rrggbb'`. */
type GraphicsColor = number | string;

interface GraphicsImage {
  width: number;
  height: number;
  /** Bits for each pixel: 1 unless given. */
  bpp?: number;
  buffer: ArrayBuffer | ArrayLike<number> | string;
  transparent?: number;
  palette?: Uint16Array;
}

type GraphicsBox =
  | { x: number; y: number; w: number; h: number; r?: number }
  | { x: number; y: number; x2: number; y2: number; r?: number };

interface GraphicsTheme {
  fg: number;
  bg: number;
  fg2: number;
  bg2: number;
  fgH: number;
  bgH: number;
  dark: boolean;
}

/** A picture in memory. Corners are inclusive, and a list of points is `[x, y, x, y, ...]`. */
interface Graphics {
  /** The pixels, if it was made by `createArrayBuffer`. */
  readonly buffer: ArrayBuffer;
  readonly theme: GraphicsTheme;
  setTheme(theme: Partial<GraphicsTheme>): this;
  getWidth(): number;
  getHeight(): number;
  getBPP(): number;
  /** Puts back the first colours, font and clipping. */
  reset(): this;
  clear(reset?: boolean): this;
  /** In quarter turns clockwise. */
  setRotation(turns: number, mirrored?: boolean): this;
  setClipRect(x1: number, y1: number, x2: number, y2: number): this;
  /** The area drawn on since the last call with `reset`. */
  getModified(reset?: boolean): { x1: number; y1: number; x2: number; y2: number } | undefined;

  /** One colour, or red, green and blue from 0 to 1. */
  setColor(color: GraphicsColor, green?: number, blue?: number): this;
  setBgColor(color: GraphicsColor, green?: number, blue?: number): this;
  toColor(color: GraphicsColor, green?: number, blue?: number): number;
  getColor(): number;
  getBgColor(): number;

  getPixel(x: number, y: number): number;
  setPixel(x: number, y: number, color?: GraphicsColor): this;
  drawLine(x1: number, y1: number, x2: number, y2: number): this;
  moveTo(x: number, y: number): this;
  lineTo(x: number, y: number): this;
  drawRect(x1: number, y1: number, x2: number, y2: number): this;
  drawRect(box: GraphicsBox): this;
  fillRect(x1: number, y1: number, x2: number, y2: number): this;
  fillRect(box: GraphicsBox): this;
  clearRect(x1: number, y1: number, x2: number, y2: number): this;
  clearRect(box: GraphicsBox): this;
  drawCircle(x: number, y: number, radius: number): this;
  fillCircle(x: number, y: number, radius: number): this;
  drawEllipse(x1: number, y1: number, x2: number, y2: number): this;
  fillEllipse(x1: number, y1: number, x2: number, y2: number): this;
  drawPoly(points: ArrayLike<number>, closed?: boolean): this;
  fillPoly(points: ArrayLike<number>): this;
  floodFill(x: number, y: number, color?: GraphicsColor): this;
  /** Points along the curve that three points give. */
  quadraticBezier(points: ArrayLike<number>, options?: { count?: number }): number[];
  transformVertices(
    points: ArrayLike<number>,
    change: { x?: number; y?: number; scale?: number; rotate?: number } | ArrayLike<number>,
  ): number[];
  scroll(right: number, down: number): this;
  /** Copies an area from (x1, y1) to (x2, y2). */
  blit(
    area: Record<'x1' | 'y1' | 'w' | 'h' | 'x2' | 'y2', number> & { setModified?: boolean },
  ): this;

  /** One of `getFonts()`. Every board has `'4x6'` and `'Vector'`; the STM32 boards lack `'6x8'`. */
  setFont(name: string, size?: number): this;
  setFontBitmap(): this;
  setFontVector(height: number): this;
  setFontCustom(bitmap: string, firstCode: number, width: number | string, height: number): this;
  /** Needs an Espruino with PBF fonts, which no built-in board has. */
  setFontPBF(font: string, scale?: number): this;
  /** For each direction: -1 for the left or top, 0 for the middle, 1 for the right or bottom. */
  setFontAlign(x: number, y: number, turns?: number): this;
  getFont(): string;
  getFonts(): string[];
  getFontHeight(): number;
  /** With `solid`, the background is drawn too. */
  drawString(text: string | number, x?: number, y?: number, solid?: boolean): this;
  stringWidth(text: string | number): number;
  stringMetrics(text: string | number): { width: number; height: number };
  wrapString(text: string, width: number): string[];
  getVectorFontPolys(
    text: string,
    options?: Partial<Record<'x' | 'y' | 'w' | 'h', number>>,
  ): Uint8Array[];

  drawImage(
    image: GraphicsImage | Graphics | ArrayBuffer | string,
    x?: number,
    y?: number,
    options?: { scale?: number; rotate?: number; frame?: number },
  ): this;
  imageMetrics(image: GraphicsImage | ArrayBuffer | string): {
    width: number;
    height: number;
    bpp: number;
  };
  asImage(kind?: 'object'): GraphicsImage;
  asImage(kind: 'string'): string;
  asBMP(): string;
  asURL(): string;
  /** Prints the picture as a data URL. */
  dump(): void;
}

declare const Graphics: {
  createArrayBuffer(
    width: number,
    height: number,
    bitsPerPixel: number,
    options?: {
      /** Each byte is a column of eight pixels, as an SSD1306 takes them. */
      vertical_byte?: boolean;
      /** Every other row runs backwards. */
      zigzag?: boolean;
      msb?: boolean;
      interleavex?: boolean;
      color_order?: 'rgb' | 'rbg' | 'grb' | 'gbr' | 'brg' | 'bgr';
      buffer?: ArrayBuffer;
    },
  ): Graphics;
  /** A picture that keeps no pixels, and tells a function of each. */
  createCallback(
    width: number,
    height: number,
    bitsPerPixel: number,
    draw:
      | ((x: number, y: number, color: number) => void)
      | {
          setPixel(x: number, y: number, color: number): void;
          fillRect?(x1: number, y1: number, x2: number, y2: number, color: number): void;
        },
  ): Graphics;
  /** From lines of text, in which a space is a dark pixel. */
  createImage(lines: string): GraphicsImage;
  getInstance(): Graphics | undefined;
  readonly prototype: Graphics;
};
