import { render } from "preact";
import icon from "./art/icon.svg";
import { runScript } from "./engine/runner.ts";
import { addFont } from "./font.ts";
import { begin } from "./play/begin.ts";
import { App } from "./screens/App.tsx";
import { isBrowserFit } from "./stuck.ts";
import { withstandTranslation } from "./translation.tsx";
import "./styles/index.css";

// A link in the HTML itself would be left to point at a file.
document.head.append(Object.assign(document.createElement("link"), { rel: "icon", href: icon }));
if (isBrowserFit()) {
  window.tokimon = { run: runScript };
  addFont();
  withstandTranslation();
  begin();
  render(<App />, document.getElementById("app") ?? document.body);
}
