// Makes the game's tileset and maps again: node examples/meadow/source/make.js

import { writeFileSync } from "node:fs";
import { buildLevel } from "./level.js";
import { plans } from "./plans.js";
import { png } from "./png.js";
import { mapXml, tilesetXml } from "./tiled.js";
import { sheet } from "./tileset.js";

/** @type {(name: string, contents: string | Buffer) => void} */
const write = (name, contents) => writeFileSync(new URL(`../${name}`, import.meta.url), contents);

write("tiles.png", png(sheet));
write("tiles.tsx", tilesetXml());
for (const [name, plan] of Object.entries(plans)) write(`${name}.tmx`, mapXml(buildLevel(plan)));
