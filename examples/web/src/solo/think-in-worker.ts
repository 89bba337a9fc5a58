import { type Answer, type Think, thinkElsewhere } from "../../shared/think";

/** Bots think in a Web Worker, so that the page stays smooth during a search. */
export const thinkInWorker: Think = thinkElsewhere((onAnswer, onFailure) => {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }: MessageEvent<Answer>) => onAnswer(data));
  worker.addEventListener("error", () => {
    worker.terminate();
    onFailure();
  });
  return (question) => worker.postMessage(question);
});
