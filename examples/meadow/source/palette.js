// Every colour in the game. A ramp runs from its outline to its highlight.

/** @typedef {string} Color `#rrggbb` or `#rrggbbaa` */
/** @typedef {Color[]} Ramp */

export const grass = ["#4c8f4e", "#6db356", "#80c05b", "#8fca62", "#abdb73"];
export const dirt = ["#80523f", "#ad7a50", "#d0a56c", "#e3c088", "#f1d9a6"];
export const water = ["#2f6fa8", "#4497cc", "#52aedb", "#7ccfe8", "#d9f5f2"];
export const leaf = ["#1e4140", "#28634a", "#38844d", "#58a74f", "#93ce5c"];
export const needle = ["#1a3640", "#1f524e", "#2a7058", "#3f9163", "#72b974"];
export const blossom = ["#6b3358", "#b55a84", "#e083a2", "#f5adbd", "#ffdfe0"];
export const wood = ["#472a30", "#774836", "#a66c43", "#cf985a", "#eec583"];
export const stone = ["#3d3f58", "#676d88", "#9098ab", "#b9c0c8", "#e4e7e0"];
export const clay = ["#5a2638", "#9a3a42", "#c64f45", "#e17150", "#f5a06b"];
export const plaster = ["#8a6a5c", "#c9aa8c", "#e8d2ab", "#f8ebc8", "#fffbee"];
export const gold = "#ffd45e";
export const shadow = "#17384a48";

/**
 * The tone for an amount of light from 0 to 1. It is never the outline.
 * @param {Ramp} ramp
 * @param {number} light
 */
export function tone(ramp, light) {
  return ramp[Math.max(1, Math.min(4, 1 + Math.floor(light * 4)))];
}
