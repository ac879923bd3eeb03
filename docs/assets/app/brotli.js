// The runtime is shipped compressed, so that it does not matter what the host compresses.
import loadDecoder, { BrotliDecStream, BrotliStreamResultCode } from "brotli-dec-wasm/web";

const AT_A_TIME = 1 << 20;
let decoder;

// A stream that decodes Brotli: the browser's own, where it has one. download() fetches the stand-in.
export function decodeBrotli(download) {
  try {
    return new DecompressionStream("brotli");
  } catch {
    decoder ??= download("brotli.wasm").then(async (response) => loadDecoder({ module_or_path: await response.arrayBuffer() }));
  }
  let [stream, code] = [];
  return new TransformStream({
    async start() {
      await decoder;
      stream = new BrotliDecStream();
    },
    transform(chunk, output) {
      do {
        const result = stream.decompress(chunk, AT_A_TIME);
        output.enqueue(result.buf);
        [chunk, code] = [chunk.subarray(result.input_offset), result.code];
        result.free();
      } while (code === BrotliStreamResultCode.NeedsMoreOutput);
    },
    flush() {
      if (code !== BrotliStreamResultCode.ResultSuccess) throw new Error("cut short");
    },
  });
}
