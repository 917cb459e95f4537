/** For storage that the page can do without. A browser throws where it is blocked or full. */
export function unlessBlocked<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
