// A thread's entry is JavaScript because Node does not pass tsx's loader on to threads.
import { register } from "tsx/esm/api";
import workerpool from "workerpool";

register();
const { answer } = await import("../shared/think.js");
workerpool.worker({ answer });
