// A bots' thread that never answers for the expert, and crashes for the hunter.
import workerpool from "workerpool";

workerpool.worker({
  answer({ bot, view }) {
    if (bot === "expert") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    if (bot === "hunter") process.exit(1);
    return bot === "beginner"
      ? { type: "nonsense" }
      : { type: "arrange", player: view.viewer, faceUp: view.hand };
  },
});
