// Levels that the tests and the benchmark make.

/** Corridors in which each cell opens to the north or the west, by a fixed sequence. */
export function maze(side) {
  const rows = Array.from({ length: side }, () => Array(side).fill("#"));
  let state = 1;
  for (let y = 1; y < side - 1; y += 2) {
    for (let x = 1; x < side - 1; x += 2) {
      state = (state * 48271) % 2147483647;
      rows[y][x] = ".";
      if (y > 1 && (x === 1 || state % 2)) rows[y - 1][x] = ".";
      else if (x > 1) rows[y][x - 1] = ".";
    }
  }
  rows[1][1] = "S";
  rows[side - 2 - ((side + 1) % 2)][side - 2 - ((side + 1) % 2)] = "F";
  return rows.map((row) => row.join("")).join("\n");
}

/** A walled square with the start and the finish this far from its corners. */
export function room(side, inset = 1) {
  const rows = Array.from({ length: side }, (_, y) =>
    y % (side - 1) ? `#${".".repeat(side - 2)}#` : "#".repeat(side),
  );
  const put = (at, glyph) => (rows[at] = rows[at].slice(0, at) + glyph + rows[at].slice(at + 1));
  put(inset, "S");
  put(side - 1 - inset, "F");
  return `${rows.join("\n")}\n`;
}

/** A Tiled map on the keep's tiles. Each layer is rows of GIDs, a digit to a cell. */
export function tmx(layers, more = "") {
  const [first] = Object.values(layers);
  const size = `width="${first[0].length}" height="${first.length}"`;
  const layer = ([name, rows], i) =>
    `<layer id="${i + 1}" name="${name}" ${size}><data encoding="csv">\n` +
    `${rows.map((row) => [...row]).join(",\n")}\n</data></layer>\n`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" ${size} tilewidth="16" tileheight="16" nextobjectid="9">
<tileset firstgid="1" source="keep/tiles.tsx"/>
${Object.entries(layers).map(layer).join("")}${more}</map>\n`;
}

/** Grass, hedges and a chest, all on one layer and with no name that tells which is a wall. */
export const ONE_LAYER = ["2222222", "2113112", "2112112", "2111112", "2222222"];

/** One cell of a text level. */
export const glyphAt = (text, [x, y]) => text.split("\n")[y][x];
