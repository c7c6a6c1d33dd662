// Deals a game and lets auto-play finish it. With the npm package installed: node autoplay.mjs
import { Game, Solver, landlordChance } from "ddz/game";

const ranks = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"];
const faces = [...ranks.flatMap((rank) => [..."♠♥♣♦"].map((suit) => suit + rank)), "小王", "大王"];

// These stand for a game's own cards, which may be objects of any kind.
const deck = faces.map((face) => ({ face }));
const solver = new Solver("rlcard", { rankOf: (card) => card.face });

const draw = () => deck.splice(Math.floor(Math.random() * deck.length), 1)[0];
const hands = [0, 1, 2].map(() => Array.from({ length: 17 }, draw));

const chances = hands.map((hand) => landlordChance(solver, hand));
const landlord = chances.indexOf(Math.max(...chances));
hands[landlord].push(...deck);

const game = new Game(solver, hands, { landlord, turn: landlord });
while (game.winner === null) {
  const player = game.turn;
  const move = game.play(game.hint());
  console.log(`Player ${player}: ${move.cards.map((card) => card.face).join(" ") || "pass"}`);
}
console.log(game.winner === landlord ? "The landlord wins." : "The peasants win.");
