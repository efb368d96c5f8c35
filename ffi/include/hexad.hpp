// hexad for C++17: the rules of Six MaKING and Hatszog. MIT OR Apache-2.0.
//
// A thin layer over hexad.h, whose comments have the details. A refused call changes nothing and
// throws hexad::Error; under -fno-exceptions it prints the cause and aborts. So each call that a
// player, a file or a peer can make fail has a try_ twin, which returns a hexad::Result instead.
#ifndef HEXAD_HPP
#define HEXAD_HPP

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <functional>
#include <map>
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

// These enums are generated: run `make generate`.
enum class StatusCode : int32_t {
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
  Stopped = HEXAD_ERROR_STOPPED,
  NothingToRedo = HEXAD_ERROR_NOTHING_TO_REDO,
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

enum class Declaration : int32_t {
  Resignation = HEXAD_DECLARED_RESIGNATION,
  Time = HEXAD_DECLARED_TIME,
  Agreement = HEXAD_DECLARED_AGREEMENT,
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

enum class GroupState : int32_t {
  Playable = HEXAD_GROUP_PLAYABLE,
  Waiting = HEXAD_GROUP_WAITING,
  Dead = HEXAD_GROUP_DEAD,
};

enum class Value : int32_t {
  Unknown = HEXAD_VALUE_UNKNOWN,
  Win = HEXAD_VALUE_WIN,
  Loss = HEXAD_VALUE_LOSS,
  Draw = HEXAD_VALUE_DRAW,
};

enum class Limit : int32_t {
  Time = HEXAD_LIMIT_TIME,
  Nodes = HEXAD_LIMIT_NODES,
  Depth = HEXAD_LIMIT_DEPTH,
  Stop = HEXAD_LIMIT_STOP,
};

enum class Style : int32_t {
  Text = HEXAD_DIAGRAM_TEXT,
  Ansi = HEXAD_DIAGRAM_ANSI,
  Svg = HEXAD_DIAGRAM_SVG,
};

enum class Format : int32_t {
  Text = HEXAD_FORMAT_TEXT,
  Json = HEXAD_FORMAT_JSON,
  ByName = HEXAD_FORMAT_BY_NAME,
};

// The end of the generated enums.

enum class Player : int32_t { White = HEXAD_WHITE, Black = HEXAD_BLACK };
enum class GameKind : int32_t { SixMaking = HEXAD_GAME_SIXMAKING, Hatszog = HEXAD_GAME_HATSZOG };

// A move's value, which may be stored or sent over a network.
enum class Move : hexad_move {};

inline const char *version() { return hexad_version(); }
inline const char *name(StatusCode status) {
  return hexad_status_name(static_cast<hexad_status>(status));
}
inline const char *name(Reason reason) { return hexad_reason_name(static_cast<int32_t>(reason)); }
inline const char *name(Player player) { return player == Player::White ? "White" : "Black"; }
constexpr Player opponent(Player player) {
  return player == Player::White ? Player::Black : Player::White;
}

// A number or a word: a fact of a refusal, or an option's value.
struct Scalar {
  std::string text;
  std::optional<int> number;
};

// A broken rule as data, so that a program can light the cells and choose its own words.
struct Refusal {
  std::string rule;        // Such as "mismatch", or "missing" for a file. Empty if none was broken.
  std::vector<int> cells;  // Those at fault that are on the board.
  std::vector<std::string> cell_names;  // All of those at fault.
  std::map<std::string, Scalar> facts;  // With "file", "line", "game" and "ply" in a record.
};

class Error : public std::runtime_error {
 public:
  Error(StatusCode status, const std::string &cause, Refusal refusal = {})
      : std::runtime_error(cause),
        status_(status),
        refusal_(std::make_shared<Refusal>(std::move(refusal))) {}
  // Copies never throw, and leave the original whole.
  Error(const Error &) = default;
  Error &operator=(const Error &) = default;

  StatusCode status() const noexcept { return status_; }
  const Refusal &refusal() const noexcept { return *refusal_; }

 private:
  StatusCode status_;
  std::shared_ptr<const Refusal> refusal_;
};

// A value, or the reason that there is none.
template <class T = std::monostate>
class [[nodiscard]] Result {
 public:
  Result(T value) : state_(std::move(value)) {}
  Result(Error error) : state_(std::move(error)) {}

  explicit operator bool() const noexcept { return state_.index() == 0; }
  StatusCode status() const noexcept {
    return *this ? StatusCode::Ok : std::get_if<Error>(&state_)->status();
  }
  // The cause; empty on success.
  std::string message() const { return *this ? "" : std::get_if<Error>(&state_)->what(); }
  Refusal refusal() const { return *this ? Refusal{} : std::get_if<Error>(&state_)->refusal(); }

  // The value in another form, or the same error.
  template <class Convert>
  auto map(Convert convert) const -> Result<decltype(convert(std::declval<const T &>()))> {
    if (const Error *error = std::get_if<Error>(&state_)) return *error;
    return convert(*std::get_if<T>(&state_));
  }
  // What another fallible step makes of the value, or the same error.
  template <class Step>
  auto and_then(Step step) const -> decltype(step(std::declval<const T &>())) {
    if (const Error *error = std::get_if<Error>(&state_)) return *error;
    return step(*std::get_if<T>(&state_));
  }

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

// One option of a game's rules, with all that a lobby needs to offer it.
struct Option {
  std::string key;
  Scalar value;
  Scalar default_value;
  std::vector<Scalar> choices;               // The default first.
  std::optional<std::pair<int, int>> range;  // The numbers that it takes besides those.
};

namespace detail {

template <class C, void (*Free)(C *)>
struct Deleter {
  void operator()(C *handle) const noexcept { Free(handle); }
};
template <class C, void (*Free)(C *)>
using Handle = std::unique_ptr<C, Deleter<C, Free>>;

inline std::optional<int> number(int32_t value) {
  return value == HEXAD_NO_NUMBER ? std::nullopt : std::optional<int>(value);
}
inline Scalar scalar(std::string text, int32_t value) { return {std::move(text), number(value)}; }

inline Error last_error(hexad_status status) {
  Refusal refusal{hexad_last_error_rule(), {}, {}, {}};
  for (int32_t index = 0; *hexad_last_error_cell_name(index); ++index) {
    refusal.cell_names.push_back(hexad_last_error_cell_name(index));
    const int32_t cell = hexad_last_error_cell(index);
    if (cell != HEXAD_NO_CELL) refusal.cells.push_back(cell);
  }
  for (int32_t index = 0; *hexad_last_error_fact_name(index); ++index) {
    refusal.facts[hexad_last_error_fact_name(index)] =
        scalar(hexad_last_error_fact_text(index), hexad_last_error_fact_number(index));
  }
  return {static_cast<StatusCode>(status), hexad_last_error(), std::move(refusal)};
}

inline Result<> attempt(hexad_status status) {
  if (status != HEXAD_OK) return last_error(status);
  return std::monostate{};
}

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

// Calls a function that lists Cs, and converts each.
template <class C, class Convert, class Function, class... Arguments>
auto try_list(Convert convert, Function function, Arguments... arguments)
    -> Result<std::vector<decltype(convert(C{}))>> {
  std::vector<C> items(128);
  size_t count = 0;
  hexad_status status = function(arguments..., items.data(), items.size(), &count);
  if (status == HEXAD_ERROR_BUFFER_TOO_SMALL) {
    items.resize(count + 1);
    status = function(arguments..., items.data(), items.size(), &count);
  }
  if (status) return last_error(status);
  std::vector<decltype(convert(C{}))> converted;
  converted.reserve(count);
  for (size_t index = 0; index < count; ++index) converted.push_back(convert(items[index]));
  return converted;
}

template <class T, class C = T, class Function, class... Arguments>
Result<std::vector<T>> try_list_of(Function function, Arguments... arguments) {
  return try_list<C>([](const C &item) { return T(item); }, function, arguments...);
}

template <class Function, class... Arguments>
Result<std::string> try_text(Function function, Arguments... arguments) {
  return try_list_of<char>(function, arguments...).map([](const std::vector<char> &letters) {
    return std::string(letters.begin(), letters.end());
  });
}

template <class Function, class... Arguments>
std::string text(Function function, Arguments... arguments) {
  return try_text(function, arguments...).value();
}

template <class Function, class... Arguments>
Result<std::vector<Move>> try_moves(Function function, Arguments... arguments) {
  return try_list_of<Move, hexad_move>(function, arguments...);
}

inline Dice dice(const hexad_group &group) { return Dice(group.faces, group.faces + group.count); }
inline std::optional<int> index(int number) {
  return number < 0 ? std::nullopt : std::optional<int>(number);
}
inline std::optional<Move> move(hexad_move value) {
  return value ? std::optional<Move>(Move(value)) : std::nullopt;
}
inline int32_t result(std::optional<Player> winner) {
  if (!winner) return HEXAD_RESULT_DRAW;
  return winner == Player::White ? HEXAD_RESULT_WHITE : HEXAD_RESULT_BLACK;
}

inline uint64_t seed_or_fresh(std::optional<uint64_t> seed) {
  return seed ? *seed : hexad_fresh_seed();
}

// Text for C, which would take a NUL for the end. In its place goes a byte that is never UTF-8.
inline std::string c_text(std::string_view text) {
  std::string copy(text);
  for (char &letter : copy) letter = letter == '\0' ? '\xff' : letter;
  return copy;
}

// Text that C takes as NULL when it is absent.
class OptionalText {
 public:
  explicit OptionalText(std::optional<std::string_view> text) {
    if (text) text_ = c_text(*text);
  }
  const char *c_str() const noexcept { return text_ ? text_->c_str() : nullptr; }

 private:
  std::optional<std::string> text_;
};

// A path need not be UTF-8, so a NUL must be refused here: C would use the file named before it.
inline std::optional<Error> path_error(const std::string &path) {
  if (path.find('\0') == std::string::npos) return std::nullopt;
  return Error(StatusCode::Argument, "the path holds a NUL character");
}

}  // namespace detail

// A game of either kind, with its history. Cells go by number. Calls on a moved-from game fail.
class Game {
 public:
  // The seed deals Hatszog's dice. Without one, they are fresh.
  explicit Game(std::string_view rules, std::optional<uint64_t> seed = {})
      : Game(try_create(rules, seed).value()) {}
  // Takes ownership.
  explicit Game(hexad_game *handle) noexcept : handle_(handle) {}
  Game(const Game &other) : Game(detail::get<hexad_game *>(hexad_game_clone, other.get())) {}
  Game(Game &&) noexcept = default;
  Game &operator=(const Game &other) { return *this = Game(other); }
  Game &operator=(Game &&) noexcept = default;

  static Result<Game> try_create(std::string_view rules, std::optional<uint64_t> seed = {}) {
    return detail::try_get<Game, hexad_game *>(hexad_game_new, detail::c_text(rules).c_str(),
                                               detail::seed_or_fresh(seed));
  }
  static Result<Game> try_from_position(std::string_view rules, std::string_view position) {
    return detail::try_get<Game, hexad_game *>(
        hexad_game_from_position, detail::c_text(rules).c_str(), detail::c_text(position).c_str());
  }
  static Game from_position(std::string_view rules, std::string_view position) {
    return try_from_position(rules, position).value();
  }
  // Hatszog, with dice that were rolled elsewhere: White's and then Black's, longest group first.
  static Result<Game> try_from_dice(std::string_view rules, const std::vector<int32_t> &dice,
                                    std::optional<Player> starter = {}) {
    return detail::try_get<Game, hexad_game *>(hexad_game_from_dice, detail::c_text(rules).c_str(),
                                               dice.data(), dice.size(),
                                               starter ? int32_t(*starter) : HEXAD_NO_PLAYER);
  }
  static Game from_dice(std::string_view rules, const std::vector<int32_t> &dice,
                        std::optional<Player> starter = {}) {
    return try_from_dice(rules, dice, starter).value();
  }

  // Games are equal when their rules, start, moves and declared result are.
  bool operator==(const Game &other) const {
    return try_number(hexad_game_equal, other.get()).value();
  }
  bool operator!=(const Game &other) const { return !(*this == other); }

  // For the C functions, such as those for learners. The game still owns it.
  const hexad_game *get() const noexcept { return handle_.get(); }
  hexad_game *get() noexcept { return handle_.get(); }

  GameKind kind() const { return detail::get<GameKind, int32_t>(hexad_game_kind, get()); }
  std::string rules() const { return detail::text(hexad_game_rules, get()); }
  std::string position() const { return detail::text(hexad_game_position, get()); }
  Result<std::string> try_position_at(size_t ply) const {
    return detail::try_text(hexad_game_position_at, get(), ply);
  }
  std::string position_at(size_t ply) const { return try_position_at(ply).value(); }
  uint64_t hash() const { return detail::get<uint64_t>(hexad_game_hash, get()); }
  Player turn() const { return detail::get<Player, int32_t>(hexad_game_turn, get()); }
  size_t ply() const { return detail::get<size_t>(hexad_game_ply, get()); }
  // The moves played, oldest first, leaving out the first `from_ply` of them.
  std::vector<Move> history(size_t from_ply = 0) const {
    return detail::try_moves(hexad_game_history, get(), from_ply).value();
  }
  std::optional<Move> last_move() const {
    return detail::move(detail::get<hexad_move>(hexad_game_last_move, get()));
  }
  std::vector<Move> legal_moves() const {
    return detail::try_moves(hexad_game_legal_moves, get()).value();
  }

  std::vector<Option> options() const {
    std::vector<Option> all(detail::get<size_t>(hexad_game_option_count, get()));
    for (size_t index = 0; index < all.size(); ++index) {
      const auto part = [&](int32_t which) {
        return detail::scalar(detail::text(hexad_game_option_text, get(), index, which),
                              try_number(hexad_game_option_number, index, which).value());
      };
      Option &option = all[index];
      option = {part(HEXAD_OPTION_KEY).text,
                part(HEXAD_OPTION_VALUE),
                part(HEXAD_OPTION_DEFAULT),
                {},
                {}};
      for (int32_t choice = 0; !part(choice).text.empty(); ++choice)
        option.choices.push_back(part(choice));
      if (const auto least = part(HEXAD_OPTION_LEAST).number)
        option.range = {*least, *part(HEXAD_OPTION_MOST).number};
    }
    return all;
  }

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
  // Restores what was taken back last. A new move or declaration forgets all that.
  Result<> try_redo() { return detail::attempt(hexad_game_redo(get())); }
  void redo() { try_redo().value(); }
  bool can_undo() const { return try_number(hexad_game_can_undo).value(); }
  bool can_redo() const { return try_number(hexad_game_can_redo).value(); }

  // Ends a running game. Without a winner it is a draw.
  Result<> try_declare(std::optional<Player> winner, std::optional<Declaration> by = {}) {
    const int32_t why = by ? int32_t(*by) : HEXAD_DECLARED_NONE;
    return detail::attempt(hexad_game_declare_by(get(), detail::result(winner), why));
  }
  void declare(std::optional<Player> winner, std::optional<Declaration> by = {}) {
    try_declare(winner, by).value();
  }
  std::optional<Declaration> declared_by() const {
    const int by = try_number(hexad_game_declared_by).value();
    return by == HEXAD_DECLARED_NONE ? std::nullopt : std::optional<Declaration>(Declaration(by));
  }

  Result<Move> try_parse_move(std::string_view text) const {
    return detail::try_get<Move, hexad_move>(hexad_game_parse_move, get(),
                                             detail::c_text(text).c_str());
  }
  Move parse_move(std::string_view text) const { return try_parse_move(text).value(); }

  // A line has one notation, so the move may run the other way than the fields do.
  Result<Move> try_build_move(const MoveFields &fields) const {
    hexad_move_fields plain{};
    plain.kind = int32_t(fields.kind);
    plain.from = fields.from;
    plain.to = fields.to;
    plain.discs = fields.discs;
    plain.dice.count = int32_t(fields.dice.size());
    for (size_t die = 0; die < fields.dice.size() && die < 4; ++die)
      plain.dice.faces[die] = fields.dice[die];
    return detail::try_get<Move, hexad_move>(hexad_game_build_move, get(), &plain);
  }
  Move build_move(const MoveFields &fields) const { return try_build_move(fields).value(); }
  Result<MoveFields> try_fields(Move move) const {
    return detail::try_get<hexad_move_fields, hexad_move_fields>(hexad_game_move_fields, get(),
                                                                 hexad_move(move))
        .map([](const hexad_move_fields &it) {
          return MoveFields{MoveKind(it.kind), it.from, it.to, it.discs, detail::dice(it.dice)};
        });
  }
  MoveFields fields(Move move) const { return try_fields(move).value(); }
  // A placement's square, a lift's source and target, or every cell of a line.
  Result<std::vector<int>> try_move_cells(Move move) const {
    return detail::try_list_of<int, int32_t>(hexad_game_move_cells, get(), hexad_move(move));
  }
  std::vector<int> move_cells(Move move) const { return try_move_cells(move).value(); }

  // What the move at an index of the history did.
  Result<std::vector<Change>> try_changes(size_t ply) const {
    const auto convert = [](const hexad_change &it) {
      return Change{ChangeKind(it.kind), Player(it.player), it.from, it.to, it.value};
    };
    return detail::try_list<hexad_change>(convert, hexad_game_changes, get(), ply);
  }
  std::vector<Change> changes(size_t ply) const { return try_changes(ply).value(); }

  std::vector<Cell> cells() const {
    return detail::try_list_of<Cell>(hexad_game_cells, get()).value();
  }
  Point extent() const { return detail::get<Point>(hexad_game_extent, get()); }
  std::optional<int> centre() const { return detail::index(try_number(hexad_game_centre).value()); }
  std::optional<int> cell_at(Point point) const {
    return detail::index(try_number(hexad_game_cell_at, point.x, point.y).value());
  }
  std::optional<int> cell_named(std::string_view name) const {
    int32_t found = HEXAD_NO_CELL;
    hexad_game_cell_named(get(), detail::c_text(name).c_str(), &found);
    return detail::index(found);
  }
  Result<std::vector<int>> try_neighbours(int cell) const {
    return detail::try_list_of<int, int32_t>(hexad_game_neighbours, get(), cell);
  }
  std::vector<int> neighbours(int cell) const { return try_neighbours(cell).value(); }
  Result<std::string> try_diagram(Style style = Style::Text, const std::vector<int32_t> &marks = {},
                                  const char *caption = nullptr) const {
    return detail::try_text(hexad_game_diagram, get(), int32_t(style), marks.data(), marks.size(),
                            caption);
  }
  std::string diagram(Style style = Style::Text, const std::vector<int32_t> &marks = {},
                      const char *caption = nullptr) const {
    return try_diagram(style, marks, caption).value();
  }

  // Six MaKING. A tower is its discs, bottom first.
  Result<std::vector<Player>> try_tower(int cell) const {
    return detail::try_list_of<Player, int32_t>(hexad_game_tower, get(), cell);
  }
  std::vector<Player> tower(int cell) const { return try_tower(cell).value(); }
  Result<int> try_reserve(Player player) const {
    return try_number(hexad_game_reserve, int32_t(player));
  }
  int reserve(Player player) const { return try_reserve(player).value(); }
  Result<int> try_score(Player player) const {
    return try_number(hexad_game_score, int32_t(player));
  }
  int score(Player player) const { return try_score(player).value(); }
  Result<int> try_points_to_win() const { return try_number(hexad_game_points_to_win); }
  int points_to_win() const { return try_points_to_win().value(); }
  Result<std::optional<Move>> try_ko() const {
    return detail::try_get<hexad_move, hexad_move>(hexad_game_ko, get()).map(detail::move);
  }
  std::optional<Move> ko() const { return try_ko().value(); }
  Result<std::vector<Move>> try_moves_from(int cell) const {
    return detail::try_moves(hexad_game_moves_from, get(), cell);
  }
  std::vector<Move> moves_from(int cell) const { return try_moves_from(cell).value(); }
  // The moves that would build that player's king. For the opponent, these are the threats.
  Result<std::vector<Move>> try_king_moves(Player player) const {
    return detail::try_moves(hexad_game_king_moves, get(), int32_t(player));
  }
  std::vector<Move> king_moves(Player player) const { return try_king_moves(player).value(); }
  // The cells whose towers can land on the tower there.
  Result<std::vector<int>> try_attackers(int cell) const {
    return detail::try_list_of<int, int32_t>(hexad_game_attackers, get(), cell);
  }
  std::vector<int> attackers(int cell) const { return try_attackers(cell).value(); }

  // Hatszog. A group goes by its index in the mover's hand.
  Result<std::optional<Die>> try_die(int cell) const {
    return detail::try_get<hexad_die, hexad_die>(hexad_game_die, get(), cell).map([](hexad_die it) {
      return it.face ? std::optional<Die>({Player(it.owner), it.face}) : std::nullopt;
    });
  }
  std::optional<Die> die(int cell) const { return try_die(cell).value(); }
  Result<std::vector<Dice>> try_hand(Player player) const {
    return detail::try_list<hexad_group>(detail::dice, hexad_game_hand, get(), int32_t(player));
  }
  std::vector<Dice> hand(Player player) const { return try_hand(player).value(); }
  Result<int> try_hand_sum(Player player) const {
    return try_number(hexad_game_hand_sum, int32_t(player));
  }
  int hand_sum(Player player) const { return try_hand_sum(player).value(); }
  Result<int> try_hand_total(Player player) const {
    return try_number(hexad_game_hand_total, int32_t(player));
  }
  int hand_total(Player player) const { return try_hand_total(player).value(); }
  Result<std::optional<int>> try_marker() const {
    return try_number(hexad_game_marker).map(detail::index);
  }
  std::optional<int> marker() const { return try_marker().value(); }
  Result<int> try_passes() const { return try_number(hexad_game_passes); }
  int passes() const { return try_passes().value(); }
  Result<std::vector<Dice>> try_arrangements(int group) const {
    return detail::try_list<hexad_group>(detail::dice, hexad_game_arrangements, get(), group);
  }
  std::vector<Dice> arrangements(int group) const { return try_arrangements(group).value(); }
  // The pass is never among them.
  Result<std::vector<Move>> try_moves_for_group(int group) const {
    return detail::try_moves(hexad_game_moves_for_group, get(), group);
  }
  std::vector<Move> moves_for_group(int group) const { return try_moves_for_group(group).value(); }
  // None for a pass, or for dice that the hand lacks.
  Result<std::optional<int>> try_group_of(Move move) const {
    return try_number(hexad_game_group_of, hexad_move(move)).map(detail::index);
  }
  std::optional<int> group_of(Move move) const { return try_group_of(move).value(); }
  // One for each group in that player's hand.
  Result<std::vector<GroupState>> try_group_states(Player player) const {
    return detail::try_list_of<GroupState, int32_t>(hexad_game_group_states, get(), int32_t(player));
  }
  std::vector<GroupState> group_states(Player player) const { return try_group_states(player).value(); }

 private:
  template <class Function, class... Arguments>
  Result<int> try_number(Function function, Arguments... arguments) const {
    return detail::try_get<int, int32_t>(function, get(), arguments...);
  }
  Result<> play_if_legal(const Result<Move> &move) {
    return move.and_then([this](Move legal) { return try_play(legal); });
  }

  detail::Handle<hexad_game, hexad_game_free> handle_;
};

// The name of every game.
inline std::vector<std::string> games() {
  std::vector<std::string> names;
  for (std::string it; !(it = detail::text(hexad_rules_name, names.size())).empty();)
    names.push_back(it);
  return names;
}

// A rules string with one option changed.
inline Result<std::string> try_with_option(std::string_view rules, std::string_view key,
                                           std::string_view value) {
  return detail::try_text(hexad_rules_with_option, detail::c_text(rules).c_str(),
                          detail::c_text(key).c_str(), detail::c_text(value).c_str());
}
inline std::string with_option(std::string_view rules, std::string_view key,
                               std::string_view value) {
  return try_with_option(rules, key, value).value();
}

inline Result<std::vector<Roll>> try_initiative_rolls(std::string_view rules, uint64_t seed) {
  return detail::try_list_of<Roll>(hexad_initiative_rolls, detail::c_text(rules).c_str(), seed);
}
inline std::vector<Roll> initiative_rolls(std::string_view rules, uint64_t seed) {
  return try_initiative_rolls(rules, seed).value();
}

// A move's notation.
inline Result<std::string> try_notation(Move move) {
  return detail::try_text(hexad_move_format, hexad_move(move));
}
inline std::string notation(Move move) { return try_notation(move).value(); }

// Which of the moves a text names, as people type it.
inline std::optional<Move> find_move(const std::vector<Move> &moves, std::string_view text) {
  std::vector<hexad_move> values;
  for (const Move move : moves) values.push_back(hexad_move(move));
  hexad_move found = 0;
  hexad_moves_find(values.data(), values.size(), detail::c_text(text).c_str(), &found);
  return detail::move(found);
}

struct Warning {
  uint64_t line = 0;
  std::string message;
};

// What one move was worth. Every figure is for the player who made it.
struct Verdict {
  size_t ply = 0;  // The number of moves before it.
  Player player = Player::White;
  Move move{};
  Move best{};  // The best move that was found, which may be the same.
  double chance = 0;
  double best_chance = 0;
  std::optional<int> margin;  // Hatszog: the margin after the move, if that is proven.
  std::optional<int> best_margin;
  bool is_proven = false;  // Whether both chances rest on proofs.
  std::string mark;        // "?!", "?" or "??" for a mistake, and else empty.
};

// A whole game with its tags, comments and marks.
class Record {
 public:
  explicit Record(const Game &game) : Record(try_create(game).value()) {}
  // Takes ownership.
  explicit Record(hexad_record *handle) noexcept : handle_(handle) {}
  Record(const Record &other)
      : Record(detail::get<hexad_record *>(hexad_record_clone, other.get())) {}
  Record(Record &&) noexcept = default;
  Record &operator=(const Record &other) { return *this = Record(other); }
  Record &operator=(Record &&) noexcept = default;

  static Result<Record> try_create(const Game &game) {
    return detail::try_get<Record, hexad_record *>(hexad_record_new, game.get());
  }

  // Reads bytes that hold exactly one game. An encoding is a name such as "windows-1250".
  static Result<Record> try_parse(std::string_view bytes,
                                  std::optional<std::string_view> encoding = {}) {
    return detail::try_get<Record, hexad_record *>(hexad_record_parse, bytes.data(), bytes.size(),
                                                   detail::OptionalText(encoding).c_str());
  }
  static Record parse(std::string_view bytes, std::optional<std::string_view> encoding = {}) {
    return try_parse(bytes, encoding).value();
  }
  // Reads a file that holds exactly one game.
  static Result<Record> try_load(const std::string &path,
                                 std::optional<std::string_view> encoding = {}) {
    if (auto error = detail::path_error(path)) return *error;
    return detail::try_get<Record, hexad_record *>(hexad_record_load, path.c_str(),
                                                   detail::OptionalText(encoding).c_str());
  }
  static Record load(const std::string &path, std::optional<std::string_view> encoding = {}) {
    return try_load(path, encoding).value();
  }

  // If it fails, an earlier file is still whole.
  Result<> try_save(const std::string &path, Format as = Format::ByName) const {
    if (auto error = detail::path_error(path)) return *error;
    return detail::attempt(hexad_record_save(get(), path.c_str(), int32_t(as)));
  }
  void save(const std::string &path, Format as = Format::ByName) const {
    try_save(path, as).value();
  }
  Result<std::string> try_format(Format as = Format::Text) const {
    return detail::try_text(hexad_record_format, get(), int32_t(as));
  }
  std::string format(Format as = Format::Text) const { return try_format(as).value(); }

  const hexad_record *get() const noexcept { return handle_.get(); }
  hexad_record *get() noexcept { return handle_.get(); }
  Result<Game> try_game() const {
    return detail::try_get<Game, hexad_game *>(hexad_record_game, get());
  }
  Game game() const { return try_game().value(); }
  Result<> try_set_game(const Game &game) {
    return detail::attempt(hexad_record_set_game(get(), game.get()));
  }
  void set_game(const Game &game) { try_set_game(game).value(); }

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
  Result<> try_remove_tag(std::string_view name) {
    return detail::attempt(hexad_record_remove_tag(get(), detail::c_text(name).c_str()));
  }
  void remove_tag(std::string_view name) { try_remove_tag(name).value(); }

  // Those that have a comment or a mark.
  std::vector<size_t> noted_plies() const {
    return detail::try_list_of<size_t>(hexad_record_noted_plies, get()).value();
  }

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
  Result<> try_set_comment(size_t ply, size_t index, std::string_view text) {
    return detail::attempt(hexad_record_set_comment(get(), ply, index, text.data(), text.size()));
  }
  void set_comment(size_t ply, size_t index, std::string_view text) {
    try_set_comment(ply, index, text).value();
  }
  Result<> try_remove_comment(size_t ply, size_t index) {
    return detail::attempt(hexad_record_remove_comment(get(), ply, index));
  }
  void remove_comment(size_t ply, size_t index) { try_remove_comment(ply, index).value(); }

  // On the move numbered `ply`, from 1, such as "!?". Empty if it has none.
  std::string mark(size_t ply) const { return detail::text(hexad_record_mark, get(), ply); }
  Result<> try_set_mark(size_t ply, std::string_view mark) {
    return detail::attempt(hexad_record_set_mark(get(), ply, detail::c_text(mark).c_str()));
  }
  void set_mark(size_t ply, std::string_view mark) { try_set_mark(ply, mark).value(); }
  void remove_mark(size_t ply) { detail::attempt(hexad_record_remove_mark(get(), ply)).value(); }

  // Gives each mistake a mark and a comment, in place of any earlier review's.
  Result<> try_annotate(const std::vector<Verdict> &verdicts) {
    std::vector<hexad_verdict> plain;
    for (const Verdict &it : verdicts) {
      plain.push_back({it.chance, it.best_chance, int32_t(it.ply), int32_t(it.player), hexad_move(it.move), hexad_move(it.best), it.margin.value_or(HEXAD_NO_NUMBER), it.best_margin.value_or(HEXAD_NO_NUMBER), it.is_proven, {}});
    }
    return detail::attempt(hexad_record_annotate(get(), plain.data(), plain.size()));
  }
  void annotate(const std::vector<Verdict> &verdicts) { try_annotate(verdicts).value(); }

  // The reader's doubts about tags and comments, if this record was read.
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

// Reads the games of a file one at a time. An encoding is a name such as "windows-1250".
class Reader {
 public:
  explicit Reader(const std::string &path, std::optional<std::string_view> encoding = {})
      : Reader(try_open(path, encoding).value()) {}
  // Takes ownership.
  explicit Reader(hexad_reader *handle) noexcept : handle_(handle) {}
  static Result<Reader> try_open(const std::string &path,
                                 std::optional<std::string_view> encoding = {}) {
    if (auto error = detail::path_error(path)) return *error;
    return detail::try_get<Reader, hexad_reader *>(hexad_reader_open, path.c_str(),
                                                   detail::OptionalText(encoding).c_str());
  }

  static Result<Reader> try_from_memory(std::string_view bytes,
                                        std::optional<std::string_view> encoding = {}) {
    return detail::try_get<Reader, hexad_reader *>(hexad_reader_from_memory, bytes.data(),
                                                   bytes.size(),
                                                   detail::OptionalText(encoding).c_str());
  }
  static Reader from_memory(std::string_view bytes, std::optional<std::string_view> encoding = {}) {
    return try_from_memory(bytes, encoding).value();
  }

  // None at the end. After a bad game, the next call reads the game after it.
  std::optional<Result<Record>> next() {
    auto found = detail::try_get<Record, hexad_record *>(hexad_reader_next, handle_.get());
    if (found && !found.value().get()) return std::nullopt;
    return std::optional<Result<Record>>(std::move(found));
  }

 private:
  detail::Handle<hexad_reader, hexad_reader_free> handle_;
};

// Writes games to a file that takes its name only when finished. A writer that is destroyed
// unfinished saves its games if they replace nothing, and otherwise says so on standard error.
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
  static void close(hexad_writer *handle) {
    if (hexad_writer_close(handle)) std::fprintf(stderr, "hexad: %s\n", hexad_last_error());
    hexad_writer_free(handle);
  }

  detail::Handle<hexad_writer, close> handle_;
};

// Cancels the engine's work from any thread, even work that has not begun. Copies share their
// state.
class Stop {
 public:
  Stop() : state_(std::make_shared<State>()) {}

  // Cancels every call that has this token, until it is reset. This takes no lock.
  void set() const noexcept {
    state_->is_set.exchange(1);
    hexad_stop_set(get());
    for (const Branch *branch = state_->branches; branch; branch = branch->next)
      hexad_stop_set(branch->token.get());
  }
  void reset() const noexcept {
    state_->is_set.exchange(0);
    hexad_stop_reset(get());
  }
  // For the C functions, such as hexad_limits_set_stop. To cancel, call set().
  const hexad_stop *get() const noexcept { return state_->token.get(); }

 private:
  friend class Engine;
  using Token = detail::Handle<hexad_stop, hexad_stop_free>;

  // A token that is set with this one, but can also be set alone. A search borrows one, so that
  // when its callback throws, it can stop without cancelling the other calls that share this Stop.
  struct Branch {
    Token token{detail::get<hexad_stop *>(hexad_stop_new)};
    std::atomic<bool> is_lent{true};
    Branch *next = nullptr;
  };
  struct GiveBack {
    void operator()(Branch *branch) const noexcept { branch->is_lent = false; }
  };
  using Loan = std::unique_ptr<Branch, GiveBack>;

  struct State {
    Token token{detail::get<hexad_stop *>(hexad_stop_new)};
    std::atomic<int> is_set{0};
    // The list only grows, so set() can walk it while a search begins or ends.
    std::atomic<Branch *> branches{nullptr};

    ~State() {
      for (Branch *branch = branches; branch;) delete std::exchange(branch, branch->next);
    }
  };

  Loan lend_branch() const {
    Branch *branch = state_->branches;
    while (branch && branch->is_lent.exchange(true)) branch = branch->next;
    if (!branch) {
      branch = new Branch;
      branch->next = state_->branches;
      while (!state_->branches.compare_exchange_weak(branch->next, branch)) {
      }
    }
    hexad_stop_reset(branch->token.get());
    // Unlike a plain read, this orders the reset before any set() that it does not see.
    if (state_->is_set.fetch_or(0)) hexad_stop_set(branch->token.get());
    return Loan(branch);
  }

  std::shared_ptr<State> state_;
};

// What the engine is asked, and when it stops. The work ends at the first limit that it meets.
//
// Without seconds, a depth, nodes or a level, a search takes one second, and a solver or an even
// start gives up after 60 seconds. A call refuses an option that it cannot heed.
struct Limits {
  std::optional<double> seconds = {};
  std::optional<int> depth = {};
  std::optional<uint64_t> nodes = {};
  std::optional<int> level = {};      // 1 to HEXAD_MAX_LEVEL.
  std::optional<uint64_t> seed = {};  // Varies a level's choices. Without one, they are fresh.
  std::optional<Stop> stop = {};      // It only cancels: the other limits and the default hold.
  bool infinite = false;              // Thinks until the answer is certain or it is cancelled.
  std::optional<size_t> lines = {};   // So many of the best moves; SIZE_MAX for all.
  std::optional<std::vector<Move>> moves = {};  // The only moves to choose among.
  bool margin = false;                          // Hatszog's solver proves the margin too.
};

namespace detail {

inline hexad_status set_limits(hexad_limits *plain, const Limits &limits) {
  hexad_status status = HEXAD_OK;
  if (limits.seconds) status = hexad_limits_set_seconds(plain, *limits.seconds);
  if (!status && limits.depth) status = hexad_limits_set_depth(plain, *limits.depth);
  if (!status && limits.nodes) status = hexad_limits_set_nodes(plain, *limits.nodes);
  if (!status && (limits.level || limits.seed)) {
    const int level = limits.level.value_or(HEXAD_NO_NUMBER);
    status = hexad_limits_set_level(plain, level, seed_or_fresh(limits.seed));
  }
  if (!status && limits.stop) status = hexad_limits_set_stop(plain, limits.stop->get());
  if (!status && limits.infinite) status = hexad_limits_set_infinite(plain);
  if (!status && limits.lines) status = hexad_limits_set_lines(plain, *limits.lines);
  if (!status && limits.margin) status = hexad_limits_set_margin(plain);
  if (!status && limits.moves) {
    std::vector<hexad_move> values;
    for (const Move move : *limits.moves) values.push_back(hexad_move(move));
    status = hexad_limits_set_moves(plain, values.data(), values.size());
  }
  return status;
}

// Runs `call` with the limits in C's form, unless one of them is refused.
template <class Call>
hexad_status with_limits(const Limits &limits, Call call) {
  const Handle<hexad_limits, hexad_limits_free> plain(get<hexad_limits *>(hexad_limits_new));
  if (hexad_status status = set_limits(plain.get(), limits)) return status;
  return call(plain.get());
}

}  // namespace detail

// A game that has begun with some plies by lot, and in which neither player is clearly ahead.
struct EvenStart {
  Game game;
  bool is_proven;  // False if an estimate decided.

  // Draws one from the seed, or from a fresh one. It fails with StatusCode::Stopped if it is
  // cancelled, and with StatusCode::Limit if another limit comes first.
  static Result<EvenStart> try_draw(std::string_view rules, std::optional<uint64_t> seed = {},
                                    const Limits &limits = {}) {
    int32_t is_proven = 0;
    hexad_game *game = nullptr;
    const hexad_status status = detail::with_limits(limits, [&](const hexad_limits *plain) {
      return hexad_game_even(detail::c_text(rules).c_str(), detail::seed_or_fresh(seed), plain,
                             &is_proven, &game);
    });
    if (status) return detail::last_error(status);
    return EvenStart{Game(game), is_proven != 0};
  }
  static EvenStart draw(std::string_view rules, std::optional<uint64_t> seed = {},
                        const Limits &limits = {}) {
    return try_draw(rules, seed, limits).value();
  }
};

struct Report {
  // A search always has a move. A solver gives Move{}, which is no move, for a finished game or if
  // a limit came before it had proven any.
  Move move{};
  int score = 0;
  Value value = Value::Unknown;
  std::optional<int> plies;
  int depth = 0;
  uint64_t nodes = 0;
  double seconds = 0;
  std::vector<Move> line;
  std::optional<Limit> limit = {};  // What ended the work, if not its answer.
  std::optional<int> margin = {};   // Hatszog: the opponent's final sum less the mover's.
  std::vector<Report> lines = {};   // One for each of the best moves, best first.
  double chance = 0.5;              // The mover's expected result, from 0 (loss) to 1 (win).

  bool stopped() const { return limit == Limit::Stop; }
};

// Searches and solves. Threads may share an engine, and no call waits for another.
class Engine {
 public:
  using OnDepth = std::function<void(const Report &)>;
  using OnVerdict = std::function<void(const Verdict &)>;

  explicit Engine(size_t threads = HEXAD_DEFAULT_THREADS,
                  size_t mebibytes = HEXAD_DEFAULT_MEBIBYTES)
      : Engine(try_create(threads, mebibytes).value()) {}
  static Result<Engine> try_create(size_t threads = HEXAD_DEFAULT_THREADS,
                                   size_t mebibytes = HEXAD_DEFAULT_MEBIBYTES) {
    hexad_engine *handle = nullptr;
    if (hexad_status status = hexad_engine_new(threads, mebibytes, &handle))
      return detail::last_error(status);
    return Engine(Owned(handle));
  }

  // `on_depth` runs on this thread after each depth. If it throws, the search stops and the
  // exception comes out of this call.
  Result<Report> try_search(const Game &game, const Limits &limits = {},
                            OnDepth on_depth = {}) const {
    const Stop stop = limits.stop ? *limits.stop : Stop();
    const Stop::Loan branch = stop.lend_branch();
    Listener listener{std::move(on_depth), branch->token.get(), nullptr};
    auto result = run(limits, [&](hexad_limits *plain, hexad_report **out) {
      if (hexad_status status = hexad_limits_set_stop(plain, listener.stop)) return status;
      return hexad_engine_search(handle_.get(), game.get(), plain, on_report, &listener, out);
    });
    if (listener.thrown) std::rethrow_exception(listener.thrown);
    return result;
  }
  Report search(const Game &game, const Limits &limits = {}, OnDepth on_depth = {}) const {
    return try_search(game, limits, std::move(on_depth)).value();
  }

  // Proves the value for the mover. If a limit comes first, it is Value::Unknown.
  Result<Report> try_solve(const Game &game, const Limits &limits = {}) const {
    return run(limits, [&](const hexad_limits *plain, hexad_report **out) {
      return hexad_engine_solve(handle_.get(), game.get(), plain, out);
    });
  }
  Report solve(const Game &game, const Limits &limits = {}) const {
    return try_solve(game, limits).value();
  }

  // Judges each move of a game, within the limits for each, and calls `on_verdict` on this thread.
  // A review that is cancelled gives the verdicts that it has finished.
  Result<std::vector<Verdict>> try_review(Game game, const Limits &limits = {}, const OnVerdict &on_verdict = {}) const {
    std::vector<Verdict> verdicts;
    for (size_t ply = 0; ply < game.ply(); ++ply) {
      hexad_verdict it{};
      const hexad_status status = detail::with_limits(limits, [&](const hexad_limits *plain) {
        return hexad_engine_review(handle_.get(), game.get(), ply, plain, &it);
      });
      if (status == HEXAD_ERROR_STOPPED) break;
      if (status) return detail::last_error(status);
      verdicts.push_back({ply, Player(it.player), Move(it.played), Move(it.best), it.chance, it.best_chance, detail::number(it.margin), detail::number(it.best_margin), it.is_proven != 0, it.mark});
      if (on_verdict) on_verdict(verdicts.back());
    }
    return verdicts;
  }
  std::vector<Verdict> review(const Game &game, const Limits &limits = {}, const OnVerdict &on_verdict = {}) const {
    return try_review(game, limits, on_verdict).value();
  }

 private:
  using Owned = detail::Handle<hexad_engine, hexad_engine_free>;
  struct Listener {
    OnDepth on_depth;
    const hexad_stop *stop;
    std::exception_ptr thrown;
  };

  explicit Engine(Owned handle) noexcept : handle_(std::move(handle)) {}

  static Report read(const hexad_report *report) {
    const int limit = detail::get<int32_t>(hexad_report_limit, report);
    const int plies = detail::get<int32_t>(hexad_report_plies, report);
    std::vector<Report> lines(detail::get<size_t>(hexad_report_choice_count, report));
    for (size_t index = 0; index < lines.size(); ++index) {
      const detail::Handle<hexad_report, hexad_report_free> choice(
          detail::get<hexad_report *>(hexad_report_choice, report, index));
      lines[index] = read(choice.get());
    }
    return {detail::get<Move, hexad_move>(hexad_report_move, report),
            detail::get<int32_t>(hexad_report_score, report),
            detail::get<Value, int32_t>(hexad_report_value, report),
            plies < 0 ? std::nullopt : std::optional<int>(plies),
            detail::get<int32_t>(hexad_report_depth, report),
            detail::get<uint64_t>(hexad_report_nodes, report),
            detail::get<double>(hexad_report_seconds, report),
            detail::try_moves(hexad_report_line, report).value(),
            limit == HEXAD_LIMIT_NONE ? std::nullopt : std::optional<Limit>(Limit(limit)),
            detail::number(detail::get<int32_t>(hexad_report_margin, report)),
            std::move(lines),
            detail::get<double>(hexad_report_chance, report)};
  }

  // No exception may pass through the library.
  static void on_report(const hexad_report *report, void *context) noexcept {
    Listener &listener = *static_cast<Listener *>(context);
    if (!listener.on_depth || listener.thrown) return;
#if HEXAD_HAS_EXCEPTIONS
    try {
      listener.on_depth(read(report));
    } catch (...) {
      listener.thrown = std::current_exception();
      hexad_stop_set(listener.stop);
    }
#else
    listener.on_depth(read(report));
#endif
  }

  template <class Call>
  static Result<Report> run(const Limits &limits, Call call) {
    hexad_report *report = nullptr;
    const hexad_status status =
        detail::with_limits(limits, [&](hexad_limits *plain) { return call(plain, &report); });
    if (status) return detail::last_error(status);
    return read(detail::Handle<hexad_report, hexad_report_free>(report).get());
  }

  Owned handle_;
};

}  // namespace hexad

#endif  // HEXAD_HPP
