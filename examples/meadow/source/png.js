// Writes a picture as an 8-bit RGBA PNG.

import { crc32, deflateSync } from "node:zlib";

/** @import { Picture } from "./picture.js" */

/** @param {number} value */
function uint32(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** @type {(type: string, ...parts: Buffer[]) => Buffer} */
function chunk(type, ...parts) {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

/** @param {Picture} picture */
export function png({ width, height, pixels }) {
  const noFilter = "00";
  const scanlines = pixels.map(
    (color = "#00000000", i) => (i % width === 0 ? noFilter : "") + color.slice(1).padEnd(8, "f"),
  );
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", uint32(width), uint32(height), Buffer.from([8, 6, 0, 0, 0])),
    chunk("IDAT", deflateSync(Buffer.from(scanlines.join(""), "hex"), { level: 9 })),
    chunk("IEND"),
  ]);
}
