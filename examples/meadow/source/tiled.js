// Writes the tileset and the maps in Tiled's XML.

import { dirt, grass, water } from "./palette.js";
import { TILE } from "./picture.js";
import { terrains } from "./terrain.js";
import { COLUMNS, ROWS, groundTiles, sheet } from "./tileset.js";

/** @import { Layer, Level, Marker } from "./level.js" */
/** @import { Terrain } from "./terrain.js" */
/** @import { GroundTile } from "./tileset.js" */

const VERSION = 'version="1.10" tiledversion="1.10.2"';
const TILE_SIZE = `tilewidth="${TILE}" tileheight="${TILE}"`;

/** @param {string[]} lines */
const xml = (lines) => ['<?xml version="1.0" encoding="UTF-8"?>', ...lines, ""].join("\n");

/** @param {Terrain} terrain */
function wangColor(terrain) {
  const color = { Grass: grass[3], Path: dirt[3], Water: water[2] }[terrain];
  return `   <wangcolor name="${terrain}" color="${color}" tile="-1" probability="1"/>`;
}

/** @param {GroundTile} tile */
function wangTile({ id, corners }) {
  const [topLeft, topRight, bottomLeft, bottomRight] = corners.map((c) => terrains.indexOf(c) + 1);
  return `   <wangtile tileid="${id}" wangid="0,${topRight},0,${bottomRight},0,${bottomLeft},0,${topLeft}"/>`;
}

export function tilesetXml() {
  return xml([
    `<tileset ${VERSION} name="Meadow" ${TILE_SIZE} tilecount="${COLUMNS * ROWS}" columns="${COLUMNS}">`,
    ` <image source="tiles.png" width="${sheet.width}" height="${sheet.height}"/>`,
    ...groundTiles
      .filter((tile) => tile.probability !== 1)
      .map((tile) => ` <tile id="${tile.id}" probability="${tile.probability}"/>`),
    " <wangsets>",
    '  <wangset name="Ground" type="corner" tile="-1">',
    ...terrains.map(wangColor),
    ...groundTiles.map(wangTile),
    "  </wangset>",
    " </wangsets>",
    "</tileset>",
  ]);
}

/** @type {(id: number, name: string, rows: Layer) => string[]} */
function layerLines(id, name, rows) {
  const hidden = name === "Collision" ? ' visible="0"' : "";
  return [
    ` <layer id="${id}" name="${name}" width="${rows[0].length}" height="${rows.length}"${hidden}>`,
    '  <data encoding="csv">',
    rows.map((row) => row.map((tile) => (tile === undefined ? 0 : tile + 1)).join()).join(",\n"),
    "</data>",
    " </layer>",
  ];
}

/** @type {(id: number, marker: Marker) => string[]} */
function objectLines(id, { name, x, y }) {
  /** @param {number} inset */
  const opening = (inset) =>
    `  <object id="${id}" name="${name}" x="${x * TILE + inset}" y="${y * TILE + inset}"`;
  if (name === "sign") return [`${opening(4)} width="8" height="8"/>`];
  return [`${opening(TILE / 2)}>`, "   <point/>", "  </object>"];
}

/** @param {Level} level */
export function mapXml({ width, height, layers, markers }) {
  const objectLayerId = Object.keys(layers).length + 1;
  return xml([
    `<map ${VERSION} orientation="orthogonal" renderorder="right-down" width="${width}" height="${height}" ` +
      `${TILE_SIZE} infinite="0" nextlayerid="${objectLayerId + 1}" nextobjectid="${markers.length + 1}">`,
    ' <tileset firstgid="1" source="tiles.tsx"/>',
    ...Object.entries(layers).flatMap(([name, rows], i) => layerLines(i + 1, name, rows)),
    ` <objectgroup id="${objectLayerId}" name="Objects">`,
    ...markers.flatMap((marker, i) => objectLines(i + 1, marker)),
    " </objectgroup>",
    "</map>",
  ]);
}
