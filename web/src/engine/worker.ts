import init from "hexad";
import { TASKS } from "./tasks";

export type Message<Answer> = { answer: Answer } | { failure: string | null };

addEventListener("message", async ({ data }: MessageEvent<[keyof typeof TASKS, never]>) => {
  const post = (message: Message<unknown>): void => postMessage(message);
  try {
    await init();
    TASKS[data[0]](data[1], (answer: unknown) => post({ answer }));
    post({ failure: null });
  } catch (error) {
    post({ failure: String(error) });
  }
});
