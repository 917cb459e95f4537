/**
 * A browser that translates the page swaps its text nodes for others, and Preact would go on
 * changing the ones that are gone. So each run of text gets an element of its own, which is
 * replaced whenever its words change.
 */

import { type ComponentChildren, h, options, type VNode } from "preact";

const RUN = "text-run";
/** The text of these cannot be wrapped. */
const LEFT_BARE = [RUN, "text", "textarea"];

export function withstandTranslation(): void {
  const next = options.vnode;
  options.vnode = (node) => {
    const props = node.props as { children?: ComponentChildren };
    if (typeof node.type === "string" && !LEFT_BARE.includes(node.type) && props.children != null) {
      props.children = inRuns(Array.isArray(props.children) ? props.children : [props.children]);
    }
    next?.(node);
  };
}

/** Each child keeps its place, by which Preact knows it. */
function inRuns(children: ComponentChildren[]): ComponentChildren[] {
  const isText = (child: unknown): boolean => ["string", "number"].includes(typeof child);
  let words = "";
  return children.map((child, place) => {
    if (!isText(child)) {
      return child;
    }
    words = isText(children[place - 1]) ? words + child : `${child}`;
    if (isText(children[place + 1])) {
      return null;
    }
    return words.trim() === "" ? words : <Run words={words} />;
  });
}

function Run({ words }: { words: string }): VNode<object> {
  return h(RUN, { key: words }, words);
}
