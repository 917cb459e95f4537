import type { VNode } from "preact";
import type { Course } from "#engine";
import { Icon } from "../art/Icon.tsx";
import { tap } from "../play/actions.ts";

export function Lessons({ courses }: { courses: Course[] }): VNode {
  return (
    <>
      {courses.map(({ kind, title, lessons }) => (
        <section key={kind} class="menu course" aria-label={`${title} lessons`}>
          <h3>{title}</h3>
          {lessons.map(({ number, offer, isDone }) => (
            <button
              key={number}
              type="button"
              class="button row"
              onClick={() => tap(offer.command)}
            >
              <b>{number}</b>
              <span>
                {offer.label}
                {isDone && <span class="unseen">, done</span>}
              </span>
              {isDone && <Icon name="check" />}
            </button>
          ))}
        </section>
      ))}
      <div class="menu course">
        <button type="button" class="button row" onClick={() => tap("learn FILE.tks")}>
          <Icon name="load" />
          <span>Open a file of lessons</span>
        </button>
      </div>
    </>
  );
}
