// hexad for C++17: the rules of Six MaKING and Hatszog. MIT OR Apache-2.0.
//
// A thin layer over hexad.h, whose comments have the details. A refused call changes nothing and
// throws hexad::Error; under -fno-exceptions it prints the cause and aborts. So each call that a
// player, a file or a peer can make fail has a try_ twin, which returns a hexad::Result instead.
#ifndef HEXAD_HPP
#define HEXAD_HPP

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "hexad.h"

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define HEXAD_HAS_EXCEPTIONS 1
#else
#define HEXAD_HAS_EXCEPTIONS 0
#endif

namespace hexad {

enum class Status : hexad_status {
  Ok = HEXAD_OK,
  Null = HEXAD_ERROR_NULL,
  Utf8 = HEXAD_ERROR_UTF8,
  Argument = HEXAD_ERROR_ARGUMENT,
  BufferTooSmall = HEXAD_ERROR_BUFFER_TOO_SMALL,
  Rules = HEXAD_ERROR_RULES,
  Position = HEXAD_ERROR_POSITION,
  MalformedMove = HEXAD_ERROR_MALFORMED_MOVE,
  IllegalMove = HEXAD_ERROR_ILLEGAL_MOVE,
  GameOver = HEXAD_ERROR_GAME_OVER,
  NothingToUndo = HEXAD_ERROR_NOTHING_TO_UNDO,
  WrongGame = HEXAD_ERROR_WRONG_GAME,
  Record = HEXAD_ERROR_RECORD,
  Limit = HEXAD_ERROR_LIMIT,
  Io = HEXAD_ERROR_IO,
  Internal = HEXAD_ERROR_INTERNAL,
  Busy = HEXAD_ERROR_BUSY,
};

enum class Reason : int32_t {
  King = HEXAD_REASON_KING,
  NoMove = HEXAD_REASON_NO_MOVE,
  Sum = HEXAD_REASON_SUM,
  Dice = HEXAD_REASON_DICE,
  Unique = HEXAD_REASON_UNIQUE,
  Equal = HEXAD_REASON_EQUAL,
  Repetition = HEXAD_REASON_REPETITION,
  MoveLimit = HEXAD_REASON_MOVE_LIMIT,
  Declared = HEXAD_REASON_DECLARED,
};

enum class MoveKind : int32_t {
  Place = HEXAD_MOVE_PLACE,
  Lift = HEXAD_MOVE_LIFT,
  Lay = HEXAD_MOVE_LAY,
  Pass = HEXAD_MOVE_PASS,
};

enum class ChangeKind : int32_t {
  DiscPlaced = HEXAD_CHANGE_DISC_PLACED,
  DiscsMoved = HEXAD_CHANGE_DISCS_MOVED,
  KingScored = HEXAD_CHANGE_KING_SCORED,
  KingRemoved = HEXAD_CHANGE_KING_REMOVED,
  DiscsReturned = HEXAD_CHANGE_DISCS_RETURNED,
  DieLaid = HEXAD_CHANGE_DIE_LAID,
  Passed = HEXAD_CHANGE_PASSED,
};

enum class Value : int32_t {
  Unknown = HEXAD_VALUE_UNKNOWN,
  Win = HEXAD_VALUE_WIN,
  Loss = HEXAD_VALUE_LOSS,
  Draw = HEXAD_VALUE_DRAW,
};

enum class Player : int32_t { White = HEXAD_WHITE, Black = HEXAD_BLACK };
enum class GameKind : int32_t { SixMaking = HEXAD_GAME_SIXMAKING, Hatszog = HEXAD_GAME_HATSZOG };
enum class Style : int32_t {
  Text = HEXAD_DIAGRAM_TEXT,
  Ansi = HEXAD_DIAGRAM_ANSI,
  Svg = HEXAD_DIAGRAM_SVG
};
enum class Format : int32_t {
  Text = HEXAD_FORMAT_TEXT,
  Json = HEXAD_FORMAT_JSON,
  ByName = HEXAD_FORMAT_BY_NAME
};

// A move's value, which may be stored or sent over a network.
enum class Move : hexad_move {};

inline const char *version() { return hexad_version(); }
inline const char *name(Status status) {
  return hexad_status_name(static_cast<hexad_status>(status));
}
inline const char *name(Reason reason) { return hexad_reason_name(static_cast<int32_t>(reason)); }
inline const char *name(Player player) { return player == Player::White ? "White" : "Black"; }
constexpr Player opponent(Player player) {
  return player == Player::White ? Player::Black : Player::White;
}

class Error : public std::runtime_error {
 public:
  Error(Status status, const std::string &cause) : std::runtime_error(cause), status_(status) {}
  Status status() const noexcept { return status_; }

 private:
  Status status_;
};

// A value, or the reason that there is none.
template <class T = std::monostate>
class [[nodiscard]] Result {
 public:
  Result(T value) : state_(std::move(value)) {}
  Result(Error error) : state_(std::move(error)) {}

  explicit operator bool() const noexcept { return state_.index() == 0; }
  Status status() const noexcept {
    return *this ? Status::Ok : std::get_if<Error>(&state_)->status();
  }
  // The cause; empty on success.
  std::string message() const { return *this ? "" : std::get_if<Error>(&state_)->what(); }

  // The value. Without one it throws, or aborts under -fno-exceptions.
  T &value() & {
    if (const Error *error = std::get_if<Error>(&state_)) {
#if HEXAD_HAS_EXCEPTIONS
      throw *error;
#else
      std::fprintf(stderr, "hexad: %s\n", error->what());
      std::abort();
#endif
    }
    return *std::get_if<T>(&state_);
  }
  const T &value() const & { return const_cast<Result *>(this)->value(); }
  T value() && { return std::move(value()); }

 private:
  std::variant<T, Error> state_;
};

using Point = hexad_point;
using Cell = hexad_cell;
using Roll = hexad_roll;
// The numbers of a group, or of one arrangement of it.
using Dice = std::vector<int>;

struct Outcome {
  std::optional<Player> winner;  // None for a draw.
  Reason reason;
};

struct Die {
  Player owner;
  int face;
};

struct MoveFields {
  MoveKind kind = MoveKind::Pass;
  int from = HEXAD_NO_CELL;
  int to = HEXAD_NO_CELL;
  int discs = 0;
  Dice dice;

  static MoveFields place(int to) { return {MoveKind::Place, HEXAD_NO_CELL, to, 0, {}}; }
  static MoveFields lift(int from, int to, int discs) {
    return {MoveKind::Lift, from, to, discs, {}};
  }
  static MoveFields lay(int from, int to, Dice dice) {
    return {MoveKind::Lay, from, to, 0, std::move(dice)};
  }
  static MoveFields pass() { return {}; }
};

struct Change {
  ChangeKind kind;
  Player player;
  int from;
  int to;
  int value;
};

namespace detail {

template <class C, void (*Free)(C *)>
struct Deleter {
  void operator()(C *handle) const noexcept { Free(handle); }
};
template <class C, void (*Free)(C *)>
using Handle = std::unique_ptr<C, Deleter<C, Free>>;

inline Error last_error(hexad_status status) {
  return {static_cast<Status>(status), hexad_last_error()};
}

inline Result<> attempt(hexad_status status) {
  if (status != HEXAD_OK) return last_error(status);
  return std::monostate{};
}

inline void check(hexad_status status) { attempt(status).value(); }

// Calls a function whose last argument receives a C, and makes a T of that.
template <class T, class C, class Function, class... Arguments>
Result<T> try_get(Function function, Arguments... arguments) {
  C out{};
  if (hexad_status status = function(arguments..., &out)) return last_error(status);
  return T(out);
}

template <class T, class C = T, class Function, class... Arguments>
T get(Function function, Arguments... arguments) {
  return try_get<T, C>(function, arguments...).value();
}

template <class C, class Function, class... Arguments>
std::vector<C> list(Function function, Arguments... arguments) {
  std::vector<C> items(128);
  size_t count = 0;
  hexad_status status = function(arguments..., items.data(), items.size(), &count);
  if (status == HEXAD_ERROR_BUFFER_TOO_SMALL) {
    items.resize(count + 1);
    status = function(arguments..., items.data(), items.size(), &count);
  }
  check(status);
  items.resize(count);
  return items;
}

template <class Function, class... Arguments>
std::string text(Function function, Arguments... arguments) {
  const std::vector<char> letters = list<char>(function, arguments...);
  return {letters.begin(), letters.end()};
}

template <class C, class Convert>
auto map(const std::vector<C> &items, Convert convert) {
  std::vector<decltype(convert(items[0]))> converted;
  converted.reserve(items.size());
  for (const C &item : items) converted.push_back(convert(item));
  return converted;
}

template <class Function, class... Arguments>
std::vector<Move> moves(Function function, Arguments... arguments) {
  return map(list<hexad_move>(function, arguments...), [](hexad_move move) { return Move(move); });
}

inline Dice dice(const hexad_group &group) { return Dice(group.faces, group.faces + group.count); }
inline std::optional<int> cell(int number) {
  return number == HEXAD_NO_CELL ? std::nullopt : std::optional<int>(number);
}

// Text for C, which would take a NUL for the end. In its place goes a byte that is never UTF-8.
inline std::string c_text(std::string_view text) {
  std::string copy(text);
  for (char &letter : copy) letter = letter == '\0' ? '\xff' : letter;
  return copy;
}

// A path need not be UTF-8, so a NUL must be refused here: C would use the file named before it.
inline std::optional<Error> path_error(const std::string &path) {
  if (path.find('\0') == std::string::npos) return std::nullopt;
  return Error(Status::Argument, "the path holds a NUL character");
}

}  // namespace detail

// A game of either kind, with its history. Cells go by number. Calls on a moved-from game fail.
class Game {
 public:
  // The seed deals Hatszog's dice.
  explicit Game(std::string_view rules, uint64_t seed = 0)
      : Game(try_create(rules, seed).value()) {}
  // Takes ownership.
  explicit Game(hexad_game *handle) noexcept : handle_(handle) {}
  Game(const Game &other) : Game(detail::get<hexad_game *>(hexad_game_clone, other.get())) {}
  Game(Game &&) noexcept = default;
  Game &operator=(const Game &other) { return *this = Game(other); }
  Game &operator=(Game &&) noexcept = default;

  static Result<Game> try_create(std::string_view rules, uint64_t seed = 0) {
    return detail::try_get<Game, hexad_game *>(hexad_game_new, detail::c_text(rules).c_str(), seed);
  }
  static Result<Game> try_from_position(std::string_view rules, std::string_view position) {
    return detail::try_get<Game, hexad_game *>(
        hexad_game_from_position, detail::c_text(rules).c_str(), detail::c_text(position).c_str());
  }
  static Game from_position(std::string_view rules, std::string_view position) {
    return try_from_position(rules, position).value();
  }

  // For the C functions, such as those for learners. The game still owns it.
  const hexad_game *get() const noexcept { return handle_.get(); }
  hexad_game *get() noexcept { return handle_.get(); }

  GameKind kind() const { return detail::get<GameKind, int32_t>(hexad_game_kind, get()); }
  std::string rules() const { return detail::text(hexad_game_rules, get()); }
  std::string position() const { return detail::text(hexad_game_position, get()); }
  std::string position_at(size_t ply) const {
    return detail::text(hexad_game_position_at, get(), ply);
  }
  uint64_t hash() const { return detail::get<uint64_t>(hexad_game_hash, get()); }
  Player turn() const { return detail::get<Player, int32_t>(hexad_game_turn, get()); }
  size_t ply() const { return detail::get<size_t>(hexad_game_ply, get()); }
  std::vector<Move> history() const { return detail::moves(hexad_game_history, get()); }
  std::vector<Move> legal_moves() const { return detail::moves(hexad_game_legal_moves, get()); }

  // None while the game runs.
  std::optional<Outcome> outcome() const {
    const auto found = detail::get<hexad_outcome>(hexad_game_outcome, get());
    if (found.result == HEXAD_RESULT_RUNNING) return std::nullopt;
    if (found.result == HEXAD_RESULT_DRAW) return Outcome{std::nullopt, Reason(found.reason)};
    return Outcome{found.result == HEXAD_RESULT_WHITE ? Player::White : Player::Black,
                   Reason(found.reason)};
  }

  Result<> try_play(Move move) { return detail::attempt(hexad_game_play(get(), hexad_move(move))); }
  Result<> try_play(std::string_view text) { return play_if_legal(try_parse_move(text)); }
  Result<> try_play(const MoveFields &fields) { return play_if_legal(try_build_move(fields)); }
  void play(Move move) { try_play(move).value(); }
  void play(std::string_view text) { try_play(text).value(); }
  void play(const MoveFields &fields) { try_play(fields).value(); }

  Result<> try_undo() { return detail::attempt(hexad_game_undo(get())); }
  void undo() { try_undo().value(); }

  // A resignation or a loss on time; or with no winner, an agreed draw.
  Result<> try_declare(std::optional<Player> winner) {
    const int32_t won = winner == Player::White ? HEXAD_RESULT_WHITE : HEXAD_RESULT_BLACK;
    return detail::attempt(hexad_game_declare(get(), winner ? won : HEXAD_RESULT_DRAW));
  }
  void declare(std::optional<Player> winner) { try_declare(winner).value(); }

  Result<Move> try_parse_move(std::string_view text) const {
    return detail::try_get<Move, hexad_move>(hexad_game_parse_move, get(),
                                             detail::c_text(text).c_str());
  }
  Move parse_move(std::string_view text) const { return try_parse_move(text).value(); }
  std::string format(Move move) const {
    return detail::text(hexad_game_format_move, get(), hexad_move(move));
  }

  Result<Move> try_build_move(const MoveFields &fields) const {
    hexad_move_fields plain{int32_t(fields.kind),
                            fields.from,
                            fields.to,
                            fields.discs,
                            {int32_t(fields.dice.size()), {}}};
    for (size_t die = 0; die < fields.dice.size() && die < 4; ++die)
      plain.dice.faces[die] = fields.dice[die];
    return detail::try_get<Move, hexad_move>(hexad_game_build_move, get(), &plain);
  }
  Move build_move(const MoveFields &fields) const { return try_build_move(fields).value(); }
  MoveFields fields(Move move) const {
    const auto plain =
        detail::get<hexad_move_fields>(hexad_game_move_fields, get(), hexad_move(move));
    return {MoveKind(plain.kind), plain.from, plain.to, plain.discs, detail::dice(plain.dice)};
  }

  // What the move at an index of the history did.
  std::vector<Change> changes(size_t ply) const {
    return detail::map(
        detail::list<hexad_change>(hexad_game_changes, get(), ply), [](const hexad_change &it) {
          return Change{ChangeKind(it.kind), Player(it.player), it.from, it.to, it.value};
        });
  }

  std::vector<Cell> cells() const { return detail::list<Cell>(hexad_game_cells, get()); }
  Point extent() const { return detail::get<Point>(hexad_game_extent, get()); }
  std::optional<int> cell_at(Point point) const {
    return detail::cell(number(hexad_game_cell_at, point.x, point.y));
  }
  std::optional<int> cell_named(std::string_view name) const {
    int32_t found = HEXAD_NO_CELL;
    hexad_game_cell_named(get(), detail::c_text(name).c_str(), &found);
    return detail::cell(found);
  }
  std::string diagram(Style style = Style::Text, const std::vector<int32_t> &marks = {},
                      const char *caption = nullptr) const {
    return detail::text(hexad_game_diagram, get(), int32_t(style), marks.data(), marks.size(),
                        caption);
  }

  // Six MaKING. A tower is its discs, bottom first.
  std::vector<Player> tower(int cell) const {
    return detail::map(detail::list<int32_t>(hexad_game_tower, get(), cell),
                       [](int32_t disc) { return Player(disc); });
  }
  int reserve(Player player) const { return number(hexad_game_reserve, int32_t(player)); }
  int score(Player player) const { return number(hexad_game_score, int32_t(player)); }
  int points_to_win() const { return number(hexad_game_points_to_win); }
  std::optional<Move> ko() const {
    const auto value = detail::get<hexad_move>(hexad_game_ko, get());
    return value ? std::optional<Move>(Move(value)) : std::nullopt;
  }
  std::vector<Move> moves_from(int cell) const {
    return detail::moves(hexad_game_moves_from, get(), cell);
  }

  // Hatszog. A group goes by its index in the mover's hand.
  std::optional<Die> die(int cell) const {
    const auto found = detail::get<hexad_die>(hexad_game_die, get(), cell);
    return found.face ? std::optional<Die>({Player(found.owner), found.face}) : std::nullopt;
  }
  std::vector<Dice> hand(Player player) const { return groups(hexad_game_hand, int32_t(player)); }
  int hand_sum(Player player) const { return number(hexad_game_hand_sum, int32_t(player)); }
  std::optional<int> marker() const { return detail::cell(number(hexad_game_marker)); }
  int passes() const { return number(hexad_game_passes); }
  std::vector<Dice> arrangements(int group) const { return groups(hexad_game_arrangements, group); }
  std::vector<Move> moves_for_group(int group) const {
    return detail::moves(hexad_game_moves_for_group, get(), group);
  }

 private:
  template <class Function, class... Arguments>
  int number(Function function, Arguments... arguments) const {
    return detail::get<int32_t>(function, get(), arguments...);
  }
  template <class Function>
  std::vector<Dice> groups(Function function, int32_t which) const {
    return detail::map(detail::list<hexad_group>(function, get(), which), detail::dice);
  }
  Result<> play_if_legal(const Result<Move> &move) {
    return move ? try_play(move.value()) : Error(move.status(), move.message());
  }

  detail::Handle<hexad_game, hexad_game_free> handle_;
};

inline std::vector<Roll> initiative_rolls(std::string_view rules, uint64_t seed) {
  return detail::list<Roll>(hexad_initiative_rolls, detail::c_text(rules).c_str(), seed);
}

struct Warning {
  uint64_t line = 0;
  std::string message;
};

// A whole game with its tags, comments and marks.
class Record {
 public:
  explicit Record(const Game &game)
      : Record(detail::get<hexad_record *>(hexad_record_new, game.get())) {}
  // Takes ownership.
  explicit Record(hexad_record *handle) noexcept : handle_(handle) {}
  Record(const Record &other) : Record(parse(other.format())) {}
  Record(Record &&) noexcept = default;
  Record &operator=(const Record &other) { return *this = Record(other); }
  Record &operator=(Record &&) noexcept = default;

  static Result<Record> try_parse(std::string_view bytes) {
    return detail::try_get<Record, hexad_record *>(hexad_record_parse, bytes.data(), bytes.size());
  }
  static Result<Record> try_load(const std::string &path) {
    if (auto error = detail::path_error(path)) return *error;
    return detail::try_get<Record, hexad_record *>(hexad_record_load, path.c_str());
  }
  static Record parse(std::string_view bytes) { return try_parse(bytes).value(); }
  static Record load(const std::string &path) { return try_load(path).value(); }

  // If it fails, an earlier file is still whole.
  Result<> try_save(const std::string &path, Format as = Format::ByName) const {
    if (auto error = detail::path_error(path)) return *error;
    return detail::attempt(hexad_record_save(get(), path.c_str(), int32_t(as)));
  }
  void save(const std::string &path, Format as = Format::ByName) const {
    try_save(path, as).value();
  }
  std::string format(Format as = Format::Text) const {
    return detail::text(hexad_record_format, get(), int32_t(as));
  }

  const hexad_record *get() const noexcept { return handle_.get(); }
  hexad_record *get() noexcept { return handle_.get(); }
  Game game() const { return detail::get<Game, hexad_game *>(hexad_record_game, get()); }
  void set_game(const Game &game) { detail::check(hexad_record_set_game(get(), game.get())); }

  std::vector<std::pair<std::string, std::string>> tags() const {
    std::vector<std::pair<std::string, std::string>> all(
        detail::get<size_t>(hexad_record_tag_count, get()));
    for (size_t index = 0; index < all.size(); ++index) {
      all[index] = {detail::text(hexad_record_tag_name, get(), index),
                    detail::text(hexad_record_tag_value, get(), index)};
    }
    return all;
  }
  Result<> try_set_tag(std::string_view name, std::string_view value) {
    return detail::attempt(
        hexad_record_set_tag(get(), detail::c_text(name).c_str(), value.data(), value.size()));
  }
  void set_tag(std::string_view name, std::string_view value) { try_set_tag(name, value).value(); }

  // Those that follow `ply` moves.
  std::vector<std::string> comments(size_t ply) const {
    std::vector<std::string> all(detail::get<size_t>(hexad_record_comment_count, get(), ply));
    for (size_t index = 0; index < all.size(); ++index)
      all[index] = detail::text(hexad_record_comment, get(), ply, index);
    return all;
  }
  Result<> try_add_comment(size_t ply, std::string_view text) {
    return detail::attempt(hexad_record_add_comment(get(), ply, text.data(), text.size()));
  }
  void add_comment(size_t ply, std::string_view text) { try_add_comment(ply, text).value(); }

  // On the move numbered `ply`, from 1, such as "!?". Empty if it has none.
  std::string mark(size_t ply) const { return detail::text(hexad_record_mark, get(), ply); }
  Result<> try_set_mark(size_t ply, std::string_view mark) {
    return detail::attempt(hexad_record_set_mark(get(), ply, detail::c_text(mark).c_str()));
  }
  void set_mark(size_t ply, std::string_view mark) { try_set_mark(ply, mark).value(); }

  // What the reader had to guess, if this record was read.
  std::vector<Warning> warnings() const {
    std::vector<Warning> all(detail::get<size_t>(hexad_record_warning_count, get()));
    for (size_t index = 0; index < all.size(); ++index) {
      all[index] = {detail::get<uint64_t>(hexad_record_warning_line, get(), index),
                    detail::text(hexad_record_warning, get(), index)};
    }
    return all;
  }

 private:
  detail::Handle<hexad_record, hexad_record_free> handle_;
};

// Reads the games of a file one at a time.
class Reader {
 public:
  explicit Reader(const std::string &path) : Reader(try_open(path).value()) {}
  // Takes ownership.
  explicit Reader(hexad_reader *handle) noexcept : handle_(handle) {}
  static Result<Reader> try_open(const std::string &path) {
    if (auto error = detail::path_error(path)) return *error;
    return detail::try_get<Reader, hexad_reader *>(hexad_reader_open, path.c_str());
  }

  // Such as "windows-1250", before the first game is read.
  Result<> try_set_encoding(std::string_view name) {
    return detail::attempt(hexad_reader_set_encoding(handle_.get(), detail::c_text(name).c_str()));
  }
  void set_encoding(std::string_view name) { try_set_encoding(name).value(); }

  // None at the end. After a bad game, the next call reads the game after it.
  std::optional<Result<Record>> next() {
    auto found = detail::try_get<Record, hexad_record *>(hexad_reader_next, handle_.get());
    if (found && !found.value().get()) return std::nullopt;
    return std::optional<Result<Record>>(std::move(found));
  }

 private:
  detail::Handle<hexad_reader, hexad_reader_free> handle_;
};

// Writes games to a file that takes its name only when finished. Unfinished, it is discarded.
class Writer {
 public:
  explicit Writer(const std::string &path, Format as = Format::ByName)
      : Writer(try_create(path, as).value()) {}
  // Takes ownership.
  explicit Writer(hexad_writer *handle) noexcept : handle_(handle) {}
  static Result<Writer> try_create(const std::string &path, Format as = Format::ByName) {
    if (auto error = detail::path_error(path)) return *error;
    return detail::try_get<Writer, hexad_writer *>(hexad_writer_create, path.c_str(), int32_t(as));
  }

  Result<> try_write(const Record &record) {
    return detail::attempt(hexad_writer_write(handle_.get(), record.get()));
  }
  Result<> try_finish() { return detail::attempt(hexad_writer_finish(handle_.get())); }
  void write(const Record &record) { try_write(record).value(); }
  // The games so far take the file's name, and outlast a kill.
  Result<> try_publish() { return detail::attempt(hexad_writer_publish(handle_.get())); }
  void publish() { try_publish().value(); }
  void finish() { try_finish().value(); }

 private:
  detail::Handle<hexad_writer, hexad_writer_free> handle_;
};

// Ends a search from any thread, even one that has not begun. Copies share their state.
class Stop {
 public:
  Stop() : handle_(detail::get<hexad_stop *>(hexad_stop_new), hexad_stop_free) {}
  void set() const noexcept { hexad_stop_set(get()); }
  void reset() const noexcept { hexad_stop_reset(get()); }
  const hexad_stop *get() const noexcept { return handle_.get(); }

 private:
  std::shared_ptr<hexad_stop> handle_;
};

// With nothing set, a search takes one second and a solver runs until it knows.
struct Limits {
  std::optional<double> seconds;
  std::optional<int> depth;
  std::optional<uint64_t> nodes;
  std::optional<int> level;  // 1 to HEXAD_MAX_LEVEL.
  uint64_t seed = 0;         // Varies a level's choices.
  std::optional<Stop> stop;
};

struct Report {
  Move move{};  // 0 if a finished game is solved.
  int score = 0;
  Value value = Value::Unknown;
  std::optional<int> plies;
  int depth = 0;
  uint64_t nodes = 0;
  double seconds = 0;
  std::vector<Move> line;
};

// Searches and solves, one call at a time.
class Engine {
 public:
  using OnDepth = std::function<void(const Report &)>;

  explicit Engine(size_t threads = 1, size_t mebibytes = 16)
      : Engine(try_create(threads, mebibytes).value()) {}
  static Result<Engine> try_create(size_t threads = 1, size_t mebibytes = 16) {
    hexad_engine *handle = nullptr;
    if (hexad_status status = hexad_engine_new(threads, mebibytes, &handle))
      return detail::last_error(status);
    return Engine(Owned(handle));
  }

  // `on_depth` runs on this thread. If it throws, it is not called again, and the exception comes
  // out of this call when the search has ended.
  Result<Report> try_search(const Game &game, const Limits &limits = {}, OnDepth on_depth = {}) {
    Listener listener{std::move(on_depth), nullptr};
    auto result = run(limits, [&](const hexad_limits *plain, hexad_report **out) {
      return hexad_engine_search(handle_.get(), game.get(), plain, hear, &listener, out);
    });
    if (listener.thrown) std::rethrow_exception(listener.thrown);
    return result;
  }
  Report search(const Game &game, const Limits &limits = {}, OnDepth on_depth = {}) {
    return try_search(game, limits, std::move(on_depth)).value();
  }

  Result<Report> try_solve(const Game &game, const Limits &limits = {}) {
    return run(limits, [&](const hexad_limits *plain, hexad_report **out) {
      return hexad_engine_solve(handle_.get(), game.get(), plain, out);
    });
  }
  Report solve(const Game &game, const Limits &limits = {}) {
    return try_solve(game, limits).value();
  }

 private:
  using Owned = detail::Handle<hexad_engine, hexad_engine_free>;
  struct Listener {
    OnDepth on_depth;
    std::exception_ptr thrown;
  };

  explicit Engine(Owned handle) noexcept : handle_(std::move(handle)) {}

  static Report read(const hexad_report *report) {
    const int plies = detail::get<int32_t>(hexad_report_plies, report);
    return {detail::get<Move, hexad_move>(hexad_report_move, report),
            detail::get<int32_t>(hexad_report_score, report),
            detail::get<Value, int32_t>(hexad_report_value, report),
            plies < 0 ? std::nullopt : std::optional<int>(plies),
            detail::get<int32_t>(hexad_report_depth, report),
            detail::get<uint64_t>(hexad_report_nodes, report),
            detail::get<double>(hexad_report_seconds, report),
            detail::moves(hexad_report_line, report)};
  }

  // No exception may pass through the library.
  static void hear(const hexad_report *report, void *context) noexcept {
    Listener &listener = *static_cast<Listener *>(context);
    if (!listener.on_depth || listener.thrown) return;
#if HEXAD_HAS_EXCEPTIONS
    try {
      listener.on_depth(read(report));
    } catch (...) {
      listener.thrown = std::current_exception();
    }
#else
    listener.on_depth(read(report));
#endif
  }

  template <class Call>
  static Result<Report> run(const Limits &limits, Call call) {
    const detail::Handle<hexad_limits, hexad_limits_free> plain(
        detail::get<hexad_limits *>(hexad_limits_new));
    hexad_status status = HEXAD_OK;
    if (limits.seconds) status = hexad_limits_set_seconds(plain.get(), *limits.seconds);
    if (!status && limits.depth) status = hexad_limits_set_depth(plain.get(), *limits.depth);
    if (!status && limits.nodes) status = hexad_limits_set_nodes(plain.get(), *limits.nodes);
    if (!status && limits.level)
      status = hexad_limits_set_level(plain.get(), *limits.level, limits.seed);
    if (!status && limits.stop) status = hexad_limits_set_stop(plain.get(), limits.stop->get());
    hexad_report *report = nullptr;
    if (!status) status = call(plain.get(), &report);
    if (status) return detail::last_error(status);
    return read(detail::Handle<hexad_report, hexad_report_free>(report).get());
  }

  Owned handle_;
};

}  // namespace hexad

#endif  // HEXAD_HPP
