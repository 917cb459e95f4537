/** Files in and out, by the means that a page has. */

import type { Download } from "#engine";

/** Long enough for any browser to have begun the download. */
const MS_TO_KEEP_ADDRESS = 60_000;

export function download({ name, text }: Download): void {
  // As plain text, some browsers would add `.txt` to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MS_TO_KEEP_ADDRESS);
}

/** iOS may never answer an input that is not in the document. */
export function pickFile(take: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  input.addEventListener("change", () => takeFirst(input.files, take));
  document.querySelector("input[type=file]")?.remove();
  document.body.append(input);
  input.click();
}

export function acceptDrops(take: (file: File) => void): void {
  const claim = (event: DragEvent): void => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
    }
  };
  addEventListener("dragover", claim);
  addEventListener("drop", (event) => {
    claim(event);
    takeFirst(event.dataTransfer?.files, take);
  });
}

function takeFirst(files: FileList | null | undefined, take: (file: File) => void): void {
  const file = files?.[0];
  if (file) {
    take(file);
  }
}
