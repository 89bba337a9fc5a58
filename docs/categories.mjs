// A TypeDoc plugin that groups the reference by task, and names each guide by its heading. A name's task follows
// from the file that declares it.
import { CommentTag, Converter, ReflectionKind } from "typedoc";

/** The first pattern that matches "file name" decides. typedoc.json has the order that they are shown in. */
const CATEGORIES = [
  [
    / (palace|kingsCorner|gameById|Game|GameMembers|legalMoves|applyMove|score|DealOptions|Score|Step)$/,
    "Playing a game",
  ],
  [/ (Variant|\w*Actions|\w+Placement|Json)$/, "Writing variants"],
  [/formatter|messages|reason/, "Translating"],
  [/transfers| (Place|Transfer|SafeEvent|CommonEvent|DrewEvent|SeatView|Viewpoint)$/, "Showing a game"],
  [/describe|check-rules|merge-rules/, "Settings and help"],
  [/match|record/, "Matches and records"],
  [/errors| (Refusal|MoveCheck)$/, "Errors"],
  [/analyse/, "Hints and reviews"],
  [/tournament|play-game|pacing/, "Games and tournaments between bots"],
  [/characters|policy|search-bot|ask\./, "Ready-made bots"],
  [/bots\//, "Writing a bot"],
  [/learn\//, "Search and learning"],
  [/testing\//, "Testing variants"],
  [/palace\//, "Palace's types"],
  [/kings-corner\/|spots/, "Kings Corner's types"],
  [/cards\//, "Cards and seeds"],
  [/./, "Code for any game"],
];

/** Sets the categories and titles before TypeDoc sorts and links the pages. */
export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const guide of project.documents) guide.name = /^# (.*)/.exec(guide.content[0].text)[1];
    for (const game of project.getReflectionsByKind(ReflectionKind.Namespace)) {
      for (const { comment } of game.children)
        comment.blockTags.push(new CommentTag("@group", [{ kind: "text", text: "Members" }]));
    }
    for (const named of project
      .getReflectionsByKind(ReflectionKind.Module)
      .flatMap(({ children }) => children)) {
      const text = `${project.getSymbolIdFromReflection(named).packagePath} ${named.name}`;
      const [, category] = CATEGORIES.find(([pattern]) => pattern.test(text));
      (named.comment ?? named.signatures[0].comment).blockTags.push(
        new CommentTag("@category", [{ kind: "text", text: category }]),
      );
    }
  });
}
