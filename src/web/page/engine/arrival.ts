/** The script runs before the rest of the page has arrived, so what the page carries is awaited. */
export async function carried(id: "engine" | "notices"): Promise<string> {
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("readystatechange", resolve));
  }
  return document.getElementById(id)?.textContent ?? "";
}
