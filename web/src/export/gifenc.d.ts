// The package has no types of its own. These cover what gif-encoder.ts uses.
declare module 'gifenc' {
  type Colors = number[][];

  interface FrameOptions {
    palette?: Colors;
    /** In milliseconds. */
    delay?: number;
    transparent?: boolean;
    transparentIndex?: number;
    dispose?: number;
  }

  export function GIFEncoder(): {
    writeFrame(index: Uint8Array, width: number, height: number, options?: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8ClampedArray, maxColors: number): Colors;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Colors): Uint8Array;
}
