// Generated from the Python types by `python -m tools.protocol_types`.

export interface AddBot {
  type: "AddBot";
  level: "beginner" | "easy" | "expert" | "hard" | "medium";
}

export interface AddPupils {
  type: "AddPupils";
  names: string;
}

export interface AddWord {
  type: "AddWord";
  word: string;
}

export interface AskHint {
  type: "AskHint";
  seat: number;
  begun?: string;
}

export interface Attempt {
  text: string;
  reasons: Message[];
  then: string;
}

export interface Card {
  id: number;
  face: string;
  look: "blue" | "firecracker" | "pink" | "purple" | "star" | "yellow";
}

export interface CastVote {
  type: "CastVote";
  vote: number;
  seat: number;
  yes: boolean;
}

export interface Challenge {
  type: "Challenge";
  idea?: Lay | null;
}

export interface Checked {
  text: string;
  verdict: "accepted" | "doubtful" | "refused";
  reasons: Message[];
}

export interface ClearTable {
  type: "ClearTable";
}

export type Command = Play | CastVote | AskHint | AddWord | Sit | SetHelp | Leave | RemoveSeat | AddBot | Dismiss | OrderSeats | HandToBot | HandToPerson | MakeHost | SetSettings | SetWords | Lock | Start | Pause | SettleVote | TakeBack | EndGame | ClearTable;

export interface Composed {
  letters: string;
  sentence: string | null;
  words: string[];
}

export interface ComposixOptions {
  type: "composix";
  level: 5 | 7;
  spoken: boolean;
  hands: number | null;
  firecrackers: boolean;
  countdown: boolean;
  countdown_seconds: number | null;
}

export interface ComposixPlayerView {
  pile: number;
  won: number;
  takings: number[];
  may: ("challenge" | "claim" | "give" | "lay" | "no_idea" | "stuck")[];
  speaks: boolean;
}

export interface ComposixView {
  type: "composix";
  seat: number | null;
  card: Card | null;
  lines: Line[];
  places: Place[];
  players: ComposixPlayerView[];
  to_move: number | null;
  phase: "answering" | "countdown" | "helping" | "thinking";
  challenge_from: number | null;
  until: number | null;
  challenger: number | null;
  idea: Lay | null;
  draw: number;
  hand: number;
  history: Said[];
  options: ComposixOptions;
  vowels: string;
  outcome: Outcome | null;
}

export interface Deal {
  type: "Deal";
  same?: boolean;
}

export interface Deck {
  pink: string;
  blue: string;
  yellow: string;
  purple: string;
  stars: number;
  firecrackers: number;
  vowels: string;
}

export interface Definition {
  word: string;
  known: boolean;
  definition: string | null;
  spelling: string | null;
  level: "child" | "everyday" | "wide" | "all" | null;
  nearest: string[];
}

export interface Discard {
  type: "Discard";
  cards: number[];
}

export interface Dismiss {
  type: "Dismiss";
  member: number;
}

export interface Do {
  type: "Do";
  id: string;
  command: Play | CastVote | AskHint | AddWord | Sit | SetHelp | Leave | RemoveSeat | AddBot | Dismiss | OrderSeats | HandToBot | HandToPerson | MakeHost | SetSettings | SetWords | Lock | Start | Pause | SettleVote | TakeBack | EndGame | ClearTable;
}

export interface Done {
  type: "Done";
  id: string;
  view?: TableView | null;
  preview?: WordPreview | SentencePreview | null;
}

export interface DropPreset {
  type: "DropPreset";
  name: string;
}

export interface EndAll {
  type: "EndAll";
}

export interface EndGame {
  type: "EndGame";
}

export interface ErasePupil {
  type: "ErasePupil";
  pupil: number;
}

export interface FoundWord {
  word: string;
  pile: number | null;
  cards: number;
}

export interface FoundWords {
  longest: FoundWord[];
  total: number;
}

export interface GameRecap {
  at: number;
  game: string;
  lang: string;
  work: Work[];
  attempts: Attempt[];
  hints: number;
  to_learn: WordToLearn[];
}

export type GameView = LongwordixView | ComposixView;

export interface Give {
  type: "Give";
  to: number;
}

export interface Glance {
  number: number;
  code: string;
  seats: SeatGlance[];
  playing: boolean;
  paused: boolean;
  turn: number;
  can_take_back: boolean;
  doubt: Question | null;
  winners: number[];
  to_move: number | null;
  stuck: boolean;
  attempts: Tried[];
  hint: Hint | null;
}

export interface Gone {
  type: "Gone";
  message: Message;
}

export type GroupCommand = SetMaterial | AddPupils | MovePupil | HelpPupil | ReplaceSlip | ErasePupil | SeatLeader | Regroup | SavePreset | DropPreset | Deal | PauseAll | EndAll;

export interface GroupLink {
  id: string;
  token: string;
}

export interface GroupView {
  version: number;
  name: string;
  leader: string;
  material: Material;
  plays_at: number | null;
  most_seats: number;
  pupils: PupilView[];
  presets: Preset[];
}

export interface HandPuzzle {
  top: string;
  hand: string;
  answers: string[];
}

export interface HandToBot {
  type: "HandToBot";
  seat: number;
  level?: "beginner" | "easy" | "expert" | "hard" | "medium";
}

export interface HandToPerson {
  type: "HandToPerson";
  seat: number;
  member: number;
}

export interface Hello {
  type: "Hello";
  token: string;
  look?: Look | null;
}

export interface Help {
  level: "child" | "everyday" | "wide" | "all";
  hints: boolean;
  unhurried: boolean;
  spoken: boolean;
  capitals: boolean;
}

export interface HelpPupil {
  type: "HelpPupil";
  pupil: number;
  help: Help;
}

export interface Hint {
  message: Message;
  shape: string[];
  place: number | null;
  end: "left" | "right" | null;
  answer: string;
}

export interface HintsView {
  seat: number;
  shown: Hint[];
  more: boolean;
}

export interface Invitation {
  options: LongwordixOptions | ComposixOptions;
  lang: string;
  host: string;
  seats: number;
  has_free_seat: boolean;
  playing: boolean;
  locked: boolean;
  watchers: boolean;
  led: boolean;
}

export interface Join {
  name: string;
  sit?: boolean;
  token?: string | null;
}

export interface Laid {
  card: Card;
  letter: string;
}

export interface Lay {
  type: "Lay";
  line: number;
  end: "left" | "right";
  sentence: string;
}

export interface Leave {
  type: "Leave";
}

export interface Line {
  cards: Card[];
  said: Said | null;
}

export interface LinePuzzle {
  faces: string;
  answer: string;
}

export interface LinedUp {
  word: string;
  fits: boolean;
  letter_at: number | null;
}

export interface ListRead {
  items: string[];
  notes: Message[];
  more_notes: number;
}

export interface Lock {
  type: "Lock";
  locked: boolean;
}

export interface LongwordixOptions {
  type: "longwordix";
  cards_each: number | null;
  draw_pile_costs: boolean;
  firecrackers: boolean;
}

export interface LongwordixView {
  type: "longwordix";
  seat: number | null;
  hand: Card[];
  piles: PileView[];
  players: PlayerView[];
  to_move: number | null;
  abcd_left: number;
  passes: number;
  pass_ends: boolean;
  penalty: number;
  history: Turn[];
  options: LongwordixOptions;
  deck: string;
  opening: string;
  outcome: Outcome | null;
}

export interface Look {
  seat: number;
  turn: number;
}

export interface LookAt {
  type: "LookAt";
  id: string;
  look: Look | null;
}

export interface MakeHost {
  type: "MakeHost";
  member: number;
}

export interface Material {
  settings: Settings;
  words: OwnWords;
  bot: "beginner" | "easy" | "expert" | "hard" | "medium";
}

export interface MemberView {
  id: number;
  name: string;
  present: boolean;
}

export interface Message {
  code: string;
  params: Record<string, string | number>;
}

export type Move = PlayWord | Discard | Pass | Lay | Give | Challenge | Stuck | NoIdea;

export interface MovePupil {
  type: "MovePupil";
  pupil: number;
  table: number;
  swap_with?: number | null;
}

export interface Network {
  local_only: boolean;
  addresses: string[];
}

export interface NewGroup {
  names: string;
  leader: string;
  material: Material;
  name?: string;
  size?: number;
  leader_plays?: boolean;
}

export interface NewTable {
  settings: Settings;
  name: string;
  sit?: boolean;
  then?: (Play | CastVote | AskHint | AddWord | Sit | SetHelp | Leave | RemoveSeat | AddBot | Dismiss | OrderSeats | HandToBot | HandToPerson | MakeHost | SetSettings | SetWords | Lock | Start | Pause | SettleVote | TakeBack | EndGame | ClearTable)[];
}

export interface NoIdea {
  type: "NoIdea";
  could_have?: string;
}

export interface OrderSeats {
  type: "OrderSeats";
  order: number[];
}

export interface Outcome {
  ending: "hands_played" | "host" | "no_cards" | "no_ideas" | "out";
  scores: number[];
  winners: number[];
}

export interface Overview {
  version: number;
  tables: Glance[];
}

export interface OwnWords {
  added: string[];
  barred: string[];
}

export interface Pass {
  type: "Pass";
}

export interface Pause {
  type: "Pause";
  paused: boolean;
}

export interface PauseAll {
  type: "PauseAll";
  paused: boolean;
}

export interface PileView {
  top: Laid;
  size: number;
}

export interface Ping {
  type: "Ping";
  id: string;
}

export interface Place {
  line: number;
  end: "left" | "right";
  faces: string;
}

export interface PlacePreview {
  place: Place;
  words: LinedUp[];
  complete: boolean;
}

export interface Play {
  type: "Play";
  seat: number;
  move: PlayWord | Discard | Pass | Lay | Give | Challenge | Stuck | NoIdea;
  turn?: number | null;
  insist?: boolean;
}

export interface PlayWord {
  type: "PlayWord";
  word: string;
  pile?: number | null;
  cards?: number[];
  top?: number | null;
  top_letter?: string;
}

export interface PlayerView {
  hand: number;
  draw: number;
  discards: Card[];
  firecrackers: number;
  abcd: number;
  score: Score;
}

export interface Polled {
  view: TableView;
  tag: string;
}

export interface Preset {
  name: string;
  material: Material;
}

export interface Projected {
  names: string[];
  lang: string;
  game: LongwordixView | ComposixView | null;
  paused: boolean;
  news: Message[];
}

export interface PupilSeat {
  name: string;
  table: number;
  code: string;
}

export interface PupilView {
  id: number;
  name: string;
  table: number;
  help: Help;
  token: string;
}

export interface QrCode {
  rows: string[];
}

export interface QrRequest {
  text: string;
}

export interface Question {
  vote: number;
  seat: number;
  text: string;
  reasons: Message[];
}

export interface Recap {
  pupil: number;
  name: string;
  games: GameRecap[];
}

export interface Refused {
  type: "Refused";
  id: string;
  message: Message;
  reasons: Message[];
  remedy: "add_word" | "ask_table" | "change" | "insist" | null;
}

export interface Regroup {
  type: "Regroup";
  size: number;
}

export interface RemoveSeat {
  type: "RemoveSeat";
  seat: number;
}

export interface ReplaceSlip {
  type: "ReplaceSlip";
  pupil: number;
}

export type Reply = Update | Done | Refused | Gone;

export type Request = Do | LookAt | Try | Ping;

export interface Review {
  turns: ReviewedTurn[];
  end: LongwordixView | ComposixView;
  praise: Message[];
  to_learn: WordToLearn[][];
}

export interface ReviewedTurn {
  seat: number;
  view: LongwordixView | ComposixView;
  played: Message[];
  doubted: boolean;
  found: Message[];
  missed: boolean;
}

export interface Said {
  seat: number;
  sentence: string;
  words: string[];
  faces: string;
  hand: number;
  doubted: boolean;
  lit: number[];
}

export interface SavePreset {
  type: "SavePreset";
  name: string;
  material: Material;
}

export interface Score {
  abcd: number;
  discards: number;
  firecrackers: number;
  hand: number;
  draw: number;
  total: number;
}

export interface Seat {
  name: string;
  member: number | null;
  bot: "beginner" | "easy" | "expert" | "hard" | "medium" | null;
  help: Help;
  wins: number;
  vacated: boolean;
}

export interface SeatGlance {
  name: string;
  member: number | null;
  pupil: number | null;
  bot: boolean;
  present: boolean;
  help: Help;
  typing: string;
}

export interface SeatLeader {
  type: "SeatLeader";
  table: number | null;
}

export interface SentencePreview {
  type: "SentencePreview";
  places: PlacePreview[];
}

export interface SetHelp {
  type: "SetHelp";
  seat: number;
  help: Help;
}

export interface SetMaterial {
  type: "SetMaterial";
  material: Material;
}

export interface SetSettings {
  type: "SetSettings";
  settings: Settings;
}

export interface SetWords {
  type: "SetWords";
  words: OwnWords;
}

export interface Settings {
  options: LongwordixOptions | ComposixOptions;
  lang: string;
  referee: "ask" | "strict" | "trust";
  allow_offensive: boolean;
  hints: boolean;
  watchers: boolean;
  pace: "instant" | "normal" | "quick" | "slow";
  deck: Deck | null;
  practise: string;
  led: boolean;
  open_hands: boolean;
}

export interface SettleVote {
  type: "SettleVote";
  vote: number;
  stands: boolean;
}

export interface Sit {
  type: "Sit";
  name: string;
}

export interface Start {
  type: "Start";
  first?: number;
  same_deal?: boolean;
}

export interface Stuck {
  type: "Stuck";
}

export interface TableView {
  version: number;
  me: number;
  host: number;
  members: MemberView[];
  seats: Seat[];
  settings: Settings;
  words: OwnWords | null;
  own_words: number;
  locked: boolean;
  games: number;
  same_deal: boolean;
  playing: boolean;
  paused: boolean;
  turn: number;
  now: number;
  game: LongwordixView | ComposixView | null;
  hands: Card[][] | null;
  vote: VoteView | null;
  hints: HintsView[];
  news: Message[];
  news_count: number;
  can_take_back: boolean;
  taken_back: number[];
}

export interface TakeBack {
  type: "TakeBack";
  turn?: number | null;
}

export interface Ticket {
  code: string;
  token: string;
}

export interface ToolRequest {
  lang: string;
  text?: string;
  letters?: string;
  level?: "child" | "everyday" | "wide" | "all";
}

export interface Tried {
  type: "Tried";
  seat: number;
  text: string;
  reasons: Message[];
}

export interface Try {
  type: "Try";
  id: string;
  seat: number;
  move: PlayWord | Discard | Pass | Lay | Give | Challenge | Stuck | NoIdea;
}

export interface Turn {
  seat: number;
  faces?: string;
  word?: string;
  pile?: number | null;
  abcd?: number;
  doubted?: boolean;
}

export interface Update {
  type: "Update";
  view: TableView;
}

export interface VoteView {
  id: number;
  seat: number;
  text: string;
  reasons: Message[];
  waiting_for: number[];
  left_ms: number;
}

export interface Way {
  pile: number;
  laid: Laid[];
  table_at: number | null;
  top: Laid;
}

export interface Welcome {
  version: string;
  network: Network;
  defaults: Settings[];
  player_counts: Record<string, [number, number]>;
  decks: Record<string, Deck>;
}

export interface WordPreview {
  type: "WordPreview";
  ways: Way[];
  top_letters: string[];
}

export interface WordToLearn {
  word: string;
  definition: string;
}

export interface Work {
  text: string;
  size: number;
  doubted: boolean;
  listed: string[];
  hinted: boolean;
}

export interface Worksheet {
  lang: string;
  hands: HandPuzzle[];
  lines: LinePuzzle[];
}

export interface WorksheetRequest {
  hands?: number;
  lines?: number;
  level?: "child" | "everyday" | "wide" | "all";
}
