import { runArena } from "./arena";
import { progressBar } from "./progress";
import { formatReport, reportOf } from "./report";
import { readSettings, USAGE, UsageError } from "./settings";

try {
  // npm runs a script in its package's folder, and keeps the user's own in INIT_CWD.
  const settings = readSettings(process.argv.slice(2), process.env.INIT_CWD ?? process.cwd());
  if (settings === "help") {
    console.log(USAGE);
  } else {
    const report = reportOf(settings, await runArena(settings, progressBar(process.stderr, settings.deals)));
    console.log(settings.json ? JSON.stringify(report) : formatReport(report));
  }
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`${error.message}\nSee --help.`);
  process.exitCode = 2;
}
