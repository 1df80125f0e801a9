// Undoes sim/report/page.cpp.
import { decompress } from "fzstd";

const arrays = { f64: Float64Array, f32: Float32Array, u32: Uint32Array };

export interface PackedNumbers {
  type: keyof typeof arrays;
  width: number;
  bytes: string;
}

export type Numbers = Float64Array | Float32Array | Uint32Array;

function unpackBytes(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return decompress(bytes);
}

export function unpackJson(base64: string): unknown {
  return JSON.parse(new TextDecoder().decode(unpackBytes(base64)));
}

export function unpackNumbers({ type, width, bytes }: PackedNumbers): Numbers {
  const planes = unpackBytes(bytes);
  const rowSize = width * arrays[type].BYTES_PER_ELEMENT;
  const rows = planes.length / rowSize;
  const result = new Uint8Array(planes.length);
  for (let plane = 0; plane < rowSize; plane++) {
    let byte = 0;
    for (let row = 0; row < rows; row++) {
      byte ^= planes[plane * rows + row];
      result[row * rowSize + plane] = byte;
    }
  }
  return new arrays[type](result.buffer);
}
