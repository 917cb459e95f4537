/** The engine as the browser's compiler takes it, from the text that the page carries. */
export function unpacked(base64: string): Response {
  const stream = new Response(bytesOf(base64)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
}

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  // Ten times as quick as the loop, but too new for some of our browsers.
  if (Uint8Array.fromBase64) {
    return Uint8Array.fromBase64(base64);
  }
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, place) => text.charCodeAt(place));
}
