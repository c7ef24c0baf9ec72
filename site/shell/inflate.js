/** Undo gzip as the bytes are read. A cut or damaged asset fails its checksum.
 * @param {Bytes} bytes */
export function inflate(bytes, type = "application/octet-stream") {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}
