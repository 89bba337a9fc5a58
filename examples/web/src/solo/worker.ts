import { answer, type Question } from "../../shared/think";

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  // A rejection stays inside a worker, whereas a reported error reaches the page.
  answer(data).then((reply) => postMessage(reply), reportError);
});
