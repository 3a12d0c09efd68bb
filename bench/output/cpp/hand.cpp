#include "hand.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <memory>
#include <optional>
#include <regex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace hand {
namespace {

struct Account {
  int balance;
  int transfers = 0;

  bool send(Account& to, int amount) {
    if (balance < amount) return false;
    balance -= amount;
    to.balance += amount;
    ++transfers;
    return true;
  }
};

struct Term {
  virtual ~Term() = default;
  virtual int evaluate(int x) const = 0;
};

struct Constant final : Term {
  explicit Constant(int number) : value(number) {}
  int evaluate(int /*x*/) const override { return value; }
  int value;
};

struct Unknown final : Term {
  int evaluate(int x) const override { return x; }
};

struct Binary : Term {
  Binary(std::unique_ptr<Term> first, std::unique_ptr<Term> second)
      : left(std::move(first)), right(std::move(second)) {}
  std::unique_ptr<Term> left, right;
};

struct Sum final : Binary {
  using Binary::Binary;
  int evaluate(int x) const override { return (left->evaluate(x) + right->evaluate(x)) & 0x7FFF; }
};

struct Product final : Binary {
  using Binary::Binary;
  int evaluate(int x) const override { return (left->evaluate(x) * right->evaluate(x) + 1) & 0x7FFF; }
};

std::unique_ptr<Term> grow(int depth, int seed) {
  if (depth == 0) {
    if ((seed & 2) == 0) return std::make_unique<Unknown>();
    return std::make_unique<Constant>(seed);
  }
  auto left = grow(depth - 1, (seed * 5 + 1) & 1023);
  auto right = grow(depth - 1, (seed * 3 + 2) & 1023);
  if ((seed & 1) == 0) return std::make_unique<Sum>(std::move(left), std::move(right));
  return std::make_unique<Product>(std::move(left), std::move(right));
}

std::string escape(std::string_view text) {
  std::string out;
  size_t start = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '<' && text[i] != '&') continue;
    out += text.substr(start, i - start);
    out += text[i] == '<' ? "&lt;" : "&amp;";
    start = i + 1;
  }
  out += text.substr(start);
  return out;
}

/// Reads one code point of valid UTF-8.
int decode(std::string_view text, size_t& at) {
  int const lead = static_cast<unsigned char>(text[at++]);
  if (lead < 0x80) return lead;
  int rest = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
  int code = lead & (0x3F >> rest);
  for (; rest > 0; --rest) code = code << 6 | (text[at++] & 0x3F);
  return code;
}

std::optional<int> parse_number(std::string_view text) {
  if (text.empty()) return std::nullopt;
  int value = 0;
  for (char const letter : text) {
    if (letter < '0' || letter > '9') return std::nullopt;
    value = value * 10 + (letter - '0');
  }
  return value;
}

std::optional<int> parse_setting(std::string_view line) {
  size_t const equals = line.find('=');
  if (equals == std::string_view::npos) return std::nullopt;
  return parse_number(line.substr(equals + 1));
}

// C++17 has no generators, so these are objects with a `next`.

struct Collatz {
  int n;

  std::optional<int> next() {
    if (n == 1) return std::nullopt;
    return std::exchange(n, (n & 1) == 0 ? n >> 1 : 3 * n + 1);
  }
};

template <class Source>
struct Odd {
  Source source;

  std::optional<int> next() {
    while (auto const item = source.next()) {
      if ((*item & 1) == 1) return item;
    }
    return std::nullopt;
  }
};

}  // namespace

int32_t hashing(int32_t size) {
  uint32_t state = 88172645, hash = 0x811C9DC5;
  for (int i = 0; i < size * 1000; ++i) {
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
    hash = (hash ^ (state & 255)) * 16777619;
    if (i % 7 == 0) hash += static_cast<uint32_t>(i / 7);
  }
  return static_cast<int32_t>(hash);
}

int32_t floats(int32_t size) {
  int checksum = 0;
  for (int ball = 0; ball < size; ++ball) {
    double x = 0, y = 1 + ball % 50 * 0.25, vx = 3 + ball % 7, vy = 0;
    for (int step = 0; step < 1000; ++step) {
      double const drag = 0.002 * std::sqrt(vx * vx + vy * vy);
      vx -= drag * vx * 0.01;
      vy -= (9.81 + drag * vy) * 0.01;
      x += vx * 0.01;
      y += vy * 0.01;
      if (y < 0) {
        y = -y;
        vy = -vy * 0.9;
      }
      if (x > 10 || x < 0) vx = -vx;
    }
    checksum = (checksum + static_cast<int>((x + y + 1) * 1000)) % 1000003;
  }
  return checksum;
}

int32_t objects(int32_t size) {
  std::vector<Account> accounts;
  for (int i = 0; i < 64; ++i) accounts.push_back({500 + i});
  int checksum = 0, seed = 1;
  for (int i = 0; i < size * 1000; ++i) {
    seed = seed * 75 % 65537;
    if (!accounts[seed & 63].send(accounts[seed >> 6 & 63], seed & 127)) ++checksum;
  }
  for (Account const& account : accounts) {
    checksum = static_cast<int>((int64_t{checksum} * 31 + account.balance + account.transfers) % 1000003);
  }
  return checksum;
}

int32_t dispatch(int32_t size) {
  int checksum = 0;
  for (int i = 0; i < size; ++i) {
    auto const term = grow(6, i & 1023);
    for (int x = 0; x < 8; ++x) checksum = (checksum + term->evaluate(x)) % 1000003;
  }
  return checksum;
}

int32_t strings(int32_t size) {
  int checksum = 0;
  for (int round = 0; round < size; ++round) {
    std::string page;
    for (int i = 0; i < 20; ++i)
      page.append("<li>café ").append(std::to_string(round + i)).append(" & crème brûlée</li> ");
    std::string const escaped = escape(page);
    int words = 0;
    for (size_t at = 0; at < escaped.size();) {
      int const code = decode(escaped, at);
      if (code == ' ') ++words;
      checksum = (checksum * 31 + code) & 0xFFFFF;
    }
    checksum += words;
  }
  return checksum;
}

int32_t maps(int32_t size) {
  std::vector<std::string> words;
  for (int i = 0; i < 1024; ++i) words.push_back("word" + std::to_string(i * 7));
  std::unordered_map<std::string, int> counts;
  std::unordered_map<int, int> last_seen;
  int checksum = 0, seed = 1;
  for (int i = 0; i < size * 500; ++i) {
    seed = seed * 75 % 65537;
    ++counts[words[seed & 1023]];
    int& last = last_seen.try_emplace(seed & 8191, i).first->second;
    checksum = (checksum + i - last) % 1000003;
    last = i;
  }
  auto const found = counts.find("word7");
  return checksum + static_cast<int>(counts.size()) + (found == counts.end() ? 0 : found->second);
}

int32_t sorting(int32_t size) {
  struct Entry {
    int score, id;
  };
  int checksum = 0, seed = 1;
  for (int round = 0; round < size; ++round) {
    std::vector<Entry> entries, kept;
    for (int id = 0; id < 200; ++id) {
      seed = seed * 75 % 65537;
      entries.push_back({seed & 1023, id});
    }
    int const floor = round & 127;
    std::copy_if(entries.begin(), entries.end(), std::back_inserter(kept),
                 [&](Entry entry) { return entry.score >= floor; });
    std::stable_sort(kept.begin(), kept.end(), [](Entry a, Entry b) { return a.score > b.score; });
    std::vector<int> ids(kept.size());
    std::transform(kept.begin(), kept.end(), ids.begin(), [](Entry entry) { return entry.id; });
    for (int const id : ids) checksum = (checksum * 31 + id) % 1000003;
  }
  return checksum;
}

int32_t parsing(int32_t size) {
  std::vector<std::string> const lines{"width=1280", "height=720", "depth", "rate=60",
                                       "gamma=2.2",  "level=9",    "name=", "seed=123456"};
  int checksum = 0;
  for (int round = 0; round < size * 25; ++round) {
    for (std::string const& line : lines) checksum = (checksum + parse_setting(line).value_or(1)) % 1000003;
  }
  return checksum;
}

int32_t generators(int32_t size) {
  int checksum = 0;
  for (int i = 0; i < size * 5; ++i) {
    Odd<Collatz> terms{{2 + i % 10000}};
    while (auto const item = terms.next()) checksum = (checksum + *item) % 1000003;
  }
  return checksum;
}

int32_t regex(int32_t size) {
  std::regex const pattern(R"(\d+-\d+-\d+ (?:WARN|ERROR) \w+)");
  std::vector<std::string> const lines{
      "node-7 2024-03-15 INFO started in 35 ms", "node-7 2024-03-15 WARN disk is nearly full",
      "a line without any date in it at all", "node-12 2024-03-16 ERROR timeout after 30 s"};
  int found = 0;
  for (int round = 0; round < size * 5; ++round) {
    for (std::string const& line : lines) found += std::regex_search(line, pattern) ? 1 : 0;
  }
  return found;
}

}  // namespace hand
