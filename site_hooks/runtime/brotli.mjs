// node brotli.mjs QUALITY SOURCE TARGET
import { readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants } from "node:zlib";

const [quality, source, target] = process.argv.slice(2);
const params = { [constants.BROTLI_PARAM_QUALITY]: Number(quality), [constants.BROTLI_PARAM_LGWIN]: 24 };
writeFileSync(target, brotliCompressSync(readFileSync(source), { params }));
