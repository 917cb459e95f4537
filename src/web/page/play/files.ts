/** Files in and out, by the means that a page has. */

import type { Download } from "#engine";
import { open } from "./layers.ts";
import { showTrouble } from "./state.ts";

/** Long enough for any browser to have begun the download. */
const MS_TO_KEEP_ADDRESS = 60_000;

/** Gives the player a file. An installed iPhone app cannot download one, so there it is shared. */
export function handOver(download: Download): void {
  // As plain text, some browsers would add `.txt` to the name.
  const file = new File([download.text], download.name, { type: "application/octet-stream" });
  if (navigator.standalone && navigator.canShare?.({ files: [file] })) {
    navigator.share({ files: [file] }).catch(({ name }: DOMException) => {
      // The share sheet opens only soon after a tap, so it may take another.
      if (name === "NotAllowedError") {
        open({ kind: "file", file: download });
      } else {
        showTrouble(`${file.name} was not saved or sent.`);
      }
    });
    return;
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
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
