// A grid of pixels, and the ways to draw on it.

import { shadow } from "./palette.js";

/** @import { Color, Ramp } from "./palette.js" */

export const TILE = 16;

export class Picture {
  constructor(width = TILE, height = TILE) {
    this.width = width;
    this.height = height;
    /** @type {(Color | undefined)[]} */
    this.pixels = new Array(width * height).fill(undefined);
  }

  /** @type {(x: number, y: number) => Color | undefined} */
  at(x, y) {
    const inside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return inside ? this.pixels[y * this.width + x] : undefined;
  }

  /**
   * Asks for each pixel's colour, and leaves the pixel alone if there is none.
   * @param {(x: number, y: number) => Color | undefined | false} colorAt
   */
  paint(colorAt) {
    this.pixels = this.pixels.map(
      (old, i) => colorAt(i % this.width, Math.floor(i / this.width)) || old,
    );
    return this;
  }

  /** @type {(left: number, top: number, width: number, height: number, color: Color) => Picture} */
  box(left, top, width, height, color) {
    return this.paint(
      (x, y) => x >= left && x < left + width && y >= top && y < top + height && color,
    );
  }

  /** @type {(other: Picture, left?: number, top?: number) => Picture} */
  draw(other, left = 0, top = 0) {
    return this.paint((x, y) => other.at(x - left, y - top));
  }

  /** @param {Color} color */
  outline(color) {
    return this.paint((x, y) => {
      const touches =
        this.at(x - 1, y) ?? this.at(x + 1, y) ?? this.at(x, y - 1) ?? this.at(x, y + 1);
      return !this.at(x, y) && touches && color;
    });
  }

  /**
   * Slips an oval shadow under what is drawn.
   * @type {(centerX: number, centerY: number, radiusX: number, radiusY: number) => Picture}
   */
  groundShadow(centerX, centerY, radiusX, radiusY) {
    return this.paint((x, y) => {
      const distance = Math.hypot((x + 0.5 - centerX) / radiusX, (y + 0.5 - centerY) / radiusY);
      return !this.at(x, y) && distance < 1 && shadow;
    });
  }

  /**
   * Slips a shifted silhouette under what is drawn.
   * @type {(right: number, down: number) => Picture}
   */
  dropShadow(right, down) {
    return this.paint((x, y) => !this.at(x, y) && this.at(x - right, y - down) && shadow);
  }
}

/**
 * A picture from rows of text. Digits are tones of the ramp, and letters are accents.
 * @param {Ramp} ramp
 * @param {string} text
 * @param {Record<string, Color>} accents
 */
export function sprite(ramp, text, accents = {}) {
  const rows = text.trim().split(/\s+/);
  return new Picture(rows[0].length, rows.length).paint(
    (x, y) => accents[rows[y][x]] ?? ramp[Number(rows[y][x])],
  );
}

/**
 * A tile with a copy of a motif at each place.
 * @type {(motif: Picture, ...places: [number, number][]) => Picture}
 */
export function scatter(motif, ...places) {
  return places.reduce((tile, [x, y]) => tile.draw(motif, x, y), new Picture());
}
