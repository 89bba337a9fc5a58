// A TypeDoc plugin that groups the reference by task, names each guide by its heading, and shows each game's members
// as its own functions. A name's task follows from the file that declares it.
import { CommentTag, Converter, IndexEvent, ReflectionFlag, ReflectionKind } from "typedoc";

/** The first pattern that matches "file name" decides. typedoc.json has the order that they are shown in. */
const CATEGORIES = [
  [/src\/table\/setup\//, "Setups"],
  [/src\/text\/|describe-choice| Formatter| createFormatter|why\.ts/, "Text for players"],
  [/src\/variants\/reducers/, "Playing a game"],
  [/src\/table\/.* Snapshot|snapshot\.ts/, "Showing a game"],
  [/src\/table\//, "Running a table"],
  [/ VariantTranslations?$/, "Translating"],
  [/src\/variants\/describe/, "Showing variants"],
  [/src\/variants\/palace/, "Palace's variants"],
  [/src\/variants\/kings-corner/, "Kings Corner's variants"],
  [/src\/variants\//, "Choosing variants"],
  [
    / (palace|kingsCorner|gameById|Game|GameMembers|legalMoves|applyMove|score|DealOptions|Score|Step)$/,
    "Playing a game",
  ],
  [
    / (Variant|VariantOf|PalaceHooks|\w*Actions|\w+Placement|Json|Combined)$|variant-text/,
    "Writing variants",
  ],
  [/formatter|messages|reason|catalogue/, "Translating"],
  [
    /transfers|frames|select|frontend\/seats| (Place|Transfer|SafeEvent|CommonEvent|DrewEvent|SeatView|Viewpoint)$/,
    "Showing a game",
  ],
  [/describe|check-rules|issues|merge-rules|option-form/, "Settings and help"],
  [/match|record| RecordEntry$/, "Matches and records"],
  [/errors| (Refusal|MoveCheck)$/, "Errors"],
  [/analyse|review/, "Hints and reviews"],
  [/tournament|play-game|pacing/, "Games and tournaments between bots"],
  [/characters|policy|search-bot|ask\./, "Ready-made bots"],
  [/bots\//, "Writing a bot"],
  [/learn\//, "Search and learning"],
  [/testing\//, "Testing variants"],
  [/palace\//, "Palace's types"],
  [/kings-corner\/|spots| (Side|Corner|Spot)$/, "Kings Corner's types"],
  [/cards\/|card-types/, "Cards and seeds"],
  [/./, "Code for any game"],
];

/** What people search for, where a name does not say it. */
const SEARCH_WORDS = {
  "Building a frontend": "whose turn sort hand",
  Translation: "translate",
  toAct: "whose turn",
  seatsToAsk: "whose turn",
  compareCards: "sort hand",
  readMove: "parse typed input chat",
  createFormatter: "translate translation language",
  Catalogue: "translate translation language",
  select: "selection",
  frames: "animate animation",
  toRecord: "save store",
};

/** Makes a game's member a function if it can be called, and drops the examples that play the other game. */
function showAsOwn(member, game) {
  const { comment } = member;
  const playsOther = ({ tag, content }) =>
    tag === "@example" && !content.some(({ text }) => text.includes(`${game.name}.`));
  comment.blockTags = comment.blockTags.filter((tag) => !playsOther(tag));
  const signatures = member.type.declaration?.signatures;
  if (!signatures) return;
  for (const signature of signatures) Object.assign(signature, { name: member.name, parent: member });
  member.type.declaration.signatures = undefined;
  member.project.removeReflection(member.type.declaration);
  Object.assign(member, { kind: ReflectionKind.Function, signatures, type: undefined });
  member.setFlag(ReflectionFlag.Readonly, false);
}

/** Lets the search find a guide by its headings, and a name by its {@link SEARCH_WORDS}. */
function addTopics({ searchResults, searchFields, searchFieldWeights }) {
  searchFieldWeights.topics = 100;
  for (const [i, found] of searchResults.entries()) {
    const text = found.isDocument() ? found.content.map((part) => part.text).join("") : "";
    searchFields[i].topics = [SEARCH_WORDS[found.name], ...(text.match(/^#+ .*/gm) ?? [])].join("\n");
  }
}

/** Turns code in a guide's headings into plain text, because TypeDoc leaves code out of a heading's anchor. */
function withPlainHeadings(content) {
  let line = "";
  return content.map((part) => {
    const isInHeading = part.kind === "code" && line.startsWith("#");
    line = (line + part.text).split("\n").at(-1);
    return isInHeading ? { kind: "text", text: part.text.replaceAll("`", "") } : part;
  });
}

/** Sets the categories and titles before TypeDoc sorts and links the pages. */
export function load(app) {
  app.renderer.on(IndexEvent.PREPARE_INDEX, addTopics);
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const guide of project.documents) {
      guide.content = withPlainHeadings(guide.content);
      guide.name = /^# (.*)/.exec(guide.content[0].text)[1];
      // The search marks long texts down, which would put every guide below the fields that share a word with it.
      guide.relevanceBoost = 6;
    }
    for (const game of project.getReflectionsByKind(ReflectionKind.Namespace)) {
      for (const member of game.children) showAsOwn(member, game);
    }
    for (const named of project
      .getReflectionsByKind(ReflectionKind.Module)
      .flatMap(({ children }) => children.filter((child) => !child.isReference()))) {
      const text = `${project.getSymbolIdFromReflection(named).packagePath} ${named.name}`;
      const [, category] = CATEGORIES.find(([pattern]) => pattern.test(text));
      (named.comment ?? named.signatures[0].comment).blockTags.push(
        new CommentTag("@category", [{ kind: "text", text: category }]),
      );
    }
  });
}
