import type { Bilingual, CostName } from "../ddz.js";

/** Text from a link or a box, cut to a length that a message can hold. */
export const quoted = (text: string): string =>
  `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Where a player is named, `null` is the user. */
type Player = string | null;

export const english = {
  code: "en" as keyof Bilingual,
  labels: {
    title: "Dou Dizhu solver",
    otherLanguage: "中文",
    hand: "Hand",
    table: "Table",
    contest: "Contest",
    game: "Game",
    endgame: "Endgame",
    undo: "Undo",
    redo: "Redo",
    deal17: "Deal 17",
    deal20: "Deal 20",
    example: "Example",
    clear: "Clear",
    cards: "Cards",
    readAs: "Read as",
    addTo: "Where the keys add cards",
    addCard: "Add a card",
    arrange: "How to arrange the hand",
    previous: "Previous arrangement",
    next: "Next arrangement",

    newDeal: "New deal",
    kitty: "The landlord's three cards",
    beLandlord: "Be the landlord",
    bePeasant: "Be a peasant",
    pass: "Pass",
    hint: "Hint",
    play: "Play",
    offered: "Moves to choose from",
    auto: "The computer plays the other hands",
    turn: "First to move",
    landlord: "Landlord",
    passed: "One player has already passed on this play",

    rules: "Rules",
    done: "Done",
    wildRanks: "Wild cards",
    and: "and",
    secondWildRank: "Second wild rank",
    gold: "Wild cards are gold. In a play, a purple tag shows what one stands for.",
    ruleSet: "Rule set",
    house: "House rules",
    reset: "Reset",

    contestTitle: "NOIP 2015: Dou Dizhu",
    contestFormat:
      "Paste a test of Luogu P2668 or P2540: a line “T n”, then a line “rank suit” for each card. " +
      "It is answered under the contest's rules.",
    test: "Test",
    answers: "Answers",
    copy: "Copy",
  },
  /** Each way to arrange a hand: its name, and what it does and gives up. */
  costs: {
    none: ["Fewest plays", "The quickest way out. It may break up a bomb."],
    "keep-bombs": ["Keep bombs", "Bombs stay whole. It may take more plays."],
    player: [
      "As a player would",
      "Saves bombs and high cards to win the lead. It may take more plays.",
    ],
  } satisfies Record<CostName | "none", [string, string]>,
  jokers: { B: "black joker", R: "red joker" } as Record<string, string>,
  jokerKeys: { B: "Black\njoker", R: "Red\njoker" } as Record<string, string>,
  jokerCorners: { B: "joker", R: "JOKER" } as Record<string, string>,
  jokerSpellings: { B: "B", R: "R" } as Record<string, string>,
  none: "None",
  pass: "pass",
  softBomb: "soft bomb",
  noSolver: "The solver could not run. This page needs a recent browser, with WebAssembly.",
  unusedInLink: (parts: string[]) =>
    `This part of the link was not understood: ${quoted(parts.join("&"))}`,
  sentences: (...parts: string[]) => parts.filter(Boolean).join(". "),

  typeHand: "Type cards: 333 44 10 J Q",
  typePlay: "Type a play: 99",
  tapToRemove: "Tap a card to take it out.",
  deleteLast: "Delete the last card",
  cards: (count: number) => counted(count, "card"),
  add: (card: string) => `Add ${card}`,
  remove: (card: string) => `Remove ${card}`,
  standsFor: (card: string, rank: string) => `${card} as ${rank}`,
  notAPlay: (typed: string) => `${quoted(typed)} is not yet a play under these rules.`,
  noSuchReading: (reading: string) =>
    `These cards cannot be read as ${quoted(reading)}. Choose what they are.`,
  notOneDeck: (cards: string[]) =>
    `Your hand and this play need more than one deck: ${cards.join(", ")}.`,

  yourHand: "Your hand",
  playToBeat: "Play to beat",
  noCards: "Add some cards, or deal a hand.",
  mendTheCards: "Correct the cards first.",
  plays: (count: number) => counted(count, "play"),
  unit: (count: number, fewest: number) =>
    `${count === 1 ? "play" : "plays"}\n${count === fewest ? "the fewest" : `fewest: ${fewest}`}`,
  tooLargeFor: (name: string) =>
    `${quoted(name)} takes up to 25 cards. Take some out; until then, these are the fewest plays.`,
  noSuchPlan: (number: number) => `This hand has no arrangement ${number}, so here is its first.`,
  enterAPlay: "Enter a play to see what beats it.",
  replies: "What beats it",
  noReplies: "Nothing in your hand beats it.",
  left: (count: number) => (count ? `${counted(count, "play")} left` : "goes out"),

  seats: ["You", "Player 2", "Player 3"],
  opponent: "Opponent",
  roles: { landlord: "Landlord", peasant: "Peasant" },
  bid: "Will you be the landlord?",
  asLandlord: (chance: string) => `As the landlord, these cards win about ${chance}.`,
  turnOf: (name: Player) => (name ? `${name}'s turn` : "Your turn"),
  leadOf: (name: Player) => (name ? `${name} leads` : "Your lead"),
  raiseCards: "Touch or slide to raise cards, then Play.",
  beatOrPass: (kind: string) => `Beat the ${kind}, or pass.`,
  mustPass: "Nothing in your hand beats it.",
  noPlay: "These cards are not a play.",
  doesNotBeat: (kind: string) => `These cards do not beat the ${kind}.`,
  chooseReading: "These cards can be more than one play. Choose which.",
  hintIs: (kind: string, outlook: string) => `Hint: ${kind}. ${outlook}`,
  winsForSure: "It is sure to win.",
  winChance: (chance: string) => `It wins about ${chance} of the time.`,
  nothingWins: "Only a mistake by the other side can help now.",
  youWin: "You win!",
  youLose: "You lose",
  wentOut: (name: Player) => `${name ?? "You"} went out first.`,

  editCards: "Edit",
  playItOut: "Start",
  tryAgain: "Try again",
  thirdHand: "Player 3",
  toBeat: "To beat",
  thirdIsOptional: "Leave this empty for two players.",
  enterHands: "Enter your hand and the opponent's",
  noPosition: "This position cannot be played",
  solving: (positions?: string) => (positions ? `Solving… ${positions} tried` : "Solving…"),
  stop: "Stop",
  solve: "Solve",
  notSolved: "Stopped, and not solved",
  canWin: "You can win",
  cannotWin: "You lose to perfect play",
  winningMoves: (count?: number) => `${count ? counted(count, "winning move") : "A winning move"}:`,

  rulesRestart: "A change of rules starts this game again, with the same cards.",
  moreRules: (count: number) => `${count} more house rules`,
  inForce: (rules: string, changed: number, wild: string[]) =>
    [wild[0] && `${wild.join(", ")} wild`, changed && counted(changed, "change"), rules]
      .filter(Boolean)
      .join(" · "),

  handTakes: (number: number, count: number) => `Hand ${number}: ${counted(count, "play")}`,
  firstPlans: (count: number) => `The plays are shown for the first ${count} hands.`,
  goToLine: (line: number) => `Go to line ${line}`,
  copied: "Copied",
  selected: "Selected: now copy",
};

export type Words = typeof english;
