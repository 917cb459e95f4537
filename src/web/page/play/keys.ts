/**
 * A key as the page names it: a small Latin letter, a digit, or the browser's own name. Where the
 * layout has other letters, or needs Shift for its digits, a key goes by its place.
 */
export function keyOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (/^[a-z0-9]$/i.test(key)) {
    return key.toLowerCase();
  }
  if (code.startsWith("Digit") && !shiftKey) {
    return code.slice(-1);
  }
  return code.startsWith("Key") && /^[^ -~]+$/.test(key) ? code.slice(-1).toLowerCase() : key;
}
