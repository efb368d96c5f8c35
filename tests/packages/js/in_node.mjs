import { readFileSync } from "node:fs";
import init, * as hexad from "hexad";
import { drive } from "./driver.mjs";

await init();
const read = (path) => readFileSync(path, "utf8");
process.stdout.write(drive(hexad, read(0), read));
