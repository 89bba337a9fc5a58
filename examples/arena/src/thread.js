// A worker's entry is JavaScript because Node does not pass tsx's loader on to threads.
import "./loader.js";

await import("./worker.js");
