import type { TASKS } from "./tasks";
import type { Message } from "./worker";

type Tasks = typeof TASKS;
type Question<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
type Answer<Name extends keyof Tasks> = Parameters<Parameters<Tasks[Name]>[1]>[0];

const idle: Worker[] = [];

/**
 * Runs a task in a worker, and gives its last answer. Once `signal` is aborted the worker is ended,
 * nothing more is heard of it, and the promise never settles.
 */
export function ask<Name extends keyof Tasks>(
  name: Name,
  question: Question<Name>,
  signal: AbortSignal,
  onAnswer?: (answer: Answer<Name>) => void,
): Promise<Answer<Name>> {
  return new Promise((resolve, reject) => {
    const worker =
      idle.pop() ?? new Worker(new URL("./worker", import.meta.url), { type: "module" });
    const end = (): void => worker.terminate();
    let last: Answer<Name>;
    signal.addEventListener("abort", end);
    const fail = (cause: string): void => {
      end();
      if (!signal.aborted) reject(new Error(cause));
    };
    worker.onerror = () => fail("the worker did not start");
    worker.onmessage = ({ data }: MessageEvent<Message<Answer<Name>>>) => {
      if (signal.aborted) return;
      if ("answer" in data) {
        last = data.answer;
        onAnswer?.(last);
      } else if (data.failure === null) {
        signal.removeEventListener("abort", end);
        idle.push(worker);
        resolve(last);
      } else {
        fail(data.failure);
      }
    };
    worker.postMessage([name, question]);
  });
}
