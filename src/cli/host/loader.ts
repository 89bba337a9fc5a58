// Node runs this before the host of a bot's file, to install the module hooks.
import * as modules from "node:module";
import { program } from "../paths";
import { load, resolve } from "./hooks";

// Node 26 deprecates `register`. Node 20 lacks its replacement, `registerHooks`, and so do the types.
if (Number.parseInt(process.versions.node, 10) < 26) modules.register(program("hooks"));
else (modules as unknown as { registerHooks(hooks: object): void }).registerHooks({ load, resolve });
