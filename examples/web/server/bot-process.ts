import { answer, type Question } from "../shared/think";

process.on("message", async (question: Question) => {
  const reply = await answer(question);
  if (process.connected) process.send?.(reply);
});
